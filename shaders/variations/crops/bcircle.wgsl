// Scales the point and keeps the unit disc. Other points go to a ring around it, a fifth of `borderwidth` wide, or
// without a border to the origin.

override bcircle_scale: f32 = 1.0;
override bcircle_borderwidth: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let scaled = bcircle_scale * p;
    let ring = select(1.0 + 0.2 * abs(bcircle_borderwidth) * random(), 0.0, bcircle_borderwidth == 0.0);
    return w * select(ring * normalize(scaled), scaled, length(scaled) <= 1.0);
}
