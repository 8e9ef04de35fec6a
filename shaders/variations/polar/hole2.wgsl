// Opens a hole at the origin, in one of ten shapes. `inside` turns the plane inside out as well.
//! ignores fields

override hole2_a: f32 = 1.0;
override hole2_b: f32 = 2.0;
override hole2_c: f32 = 1.0;
override hole2_d: f32 = 1.0;
override hole2_inside: i32 = 0;
override hole2_shape: i32 = 0;

fn pushed_out(square: f32, a: f32) -> f32 {
    let spiral = hole2_c * pow(a / PI + 1.0, hole2_a);
    let wave = sin(hole2_b * a);
    var extra = spiral;
    switch clamp(hole2_shape, 0, 9) {
        case 0: { return sqrt(square) + spiral; }
        case 2: { extra += wave; }
        case 3: { extra += sin(a); }
        case 4: { extra = a * a + 1.0 - spiral; }
        case 5: { extra += abs(tan(a)); }
        case 6: { extra += square * wave; }
        case 7: { extra += abs(sin(0.5 * hole2_b * a)); }
        case 8: { extra += sin(PI * wave); }
        case 9: { extra += 0.5 + wave * (0.5 - wave); }
        default: {}
    }
    return sqrt(square + extra);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let a = hole2_d * angle(p);
    let radius = pushed_out(dot(p, p), a);
    return w * select(radius, 1.0 / radius, hole2_inside > 0) * cis(a);
}
