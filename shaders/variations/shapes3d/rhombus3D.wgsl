// Ignores the point and fills a prism along y, of half height `h`, as far as it lies in the unit cube. Its base is a
// rhombus with half diagonals `la` and `lb`, padded by `r`.
//! adds
//! uses: solid_fill
//! ignores fields

override rhombus3D_la: f32 = 0.5;
override rhombus3D_lb: f32 = 0.5;
override rhombus3D_h: f32 = 0.5;
override rhombus3D_r: f32 = 0.05;

fn solid_contains(q: vec3f) -> bool {
    let corner = vec2f(up_to_half(rhombus3D_la), up_to_half(rhombus3D_lb));
    let flat = vec3f(abs(q.xz), 0.0);
    let padding = clamp(rhombus3D_r, 0.0, 0.25);
    let in_padding = near_segment(flat, vec3f(corner.x, 0.0, 0.0), vec3f(0.0, corner.y, 0.0), padding);
    return abs(q.y) < rhombus3D_h && (in_padding || dot(flat.xy, corner.yx) < corner.x * corner.y);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    for (var i = 0; i < SOLID_TRIES; i++) {
        let spot = random_in_unit_cube();
        hidden = !solid_contains(spot);
        if !hidden {
            return w * spot;
        }
    }
    return vec3f(0.0);
}
