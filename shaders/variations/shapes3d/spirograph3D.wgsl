// Ignores the point and draws the curve of a pen, `c` from the hub of a wheel of radius `b` that rolls around one of
// radius `a`, rising and falling as it turns. `mode` 0 to 4 widens the line into a ribbon, a twisted ribbon, a square
// bar, a soft tube or two lines.
//! adds
//! ignores fields

override spirograph3D_a: f32 = 1.0;
override spirograph3D_b: f32 = -0.3;
override spirograph3D_c: f32 = 0.4;
override spirograph3D_tmin: f32 = 0.0;
override spirograph3D_tmax: f32 = 1000.0;
override spirograph3D_width: f32 = 0.0;
override spirograph3D_mode: i32 = 0;
override spirograph3D_direct_color: i32 = 0;

// The offset from the curve, in widths.
fn thickening(turns: f32) -> vec3f {
    switch clamp(spirograph3D_mode, 0, 4) {
        case 0: { return vec3f(random() - 0.5); }
        case 1: { return (random() - 0.5) * sin(TAU * (fract(36.0 * fract(turns)) + vec3f(0.0, 1.0, 2.0) / 3.0)); }
        case 2: { return vec3f(random(), random(), random()) - 0.5; }
        case 3: { return 0.5 * vec3f(random_bell(), random_bell(), random_bell()); }
        default: { return vec3f(negate_if(1.0, random() < 0.5), 0.0, 0.0); }
    }
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let turns = mix(spirograph3D_tmin / TAU, spirograph3D_tmax / TAU, random());
    let hub = (spirograph3D_a + spirograph3D_b) * cis(TAU * fract(turns));
    let pen = spirograph3D_c * cis(TAU * fract((spirograph3D_a / spirograph3D_b + 1.0) * turns));
    if spirograph3D_direct_color > 0 {
        color = turns - trunc(turns);
    }
    return w * (vec3f(hub - pen, pen.y) + spirograph3D_width * thickening(turns));
}
