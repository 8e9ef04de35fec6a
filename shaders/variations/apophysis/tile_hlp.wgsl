// Blends the seams of a tiling along x: the further a point is through its strip, the likelier it is to move one
// `width` towards the middle.
//! ignores fields

override tile_hlp_width: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let strips = p.x / tile_hlp_width;
    let moves = cos(PI * fract(abs(strips))) < 2.0 * random() - 1.0;
    return w * vec2f(p.x + select(0.0, negate_if(tile_hlp_width, strips > 0.0), moves), p.y);
}
