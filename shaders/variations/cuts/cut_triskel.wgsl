// Keeps a triskelion of three joined spirals.
//! uses: discard_sum stencil
//! ignores fields

override cut_triskel_mode: i32 = 1;
override cut_triskel_zoom: f32 = 1.0;
override cut_triskel_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_triskel_mode, 1.0);
    var q = cut_triskel_zoom * at + vec2f(0.0, 0.1);
    var height = 0.0;
    for (var arm = 0; arm < 3; arm++) {
        q = cmul(q, vec2f(-0.5, 0.866));
        let from_eye = q + vec2f(0.03, -0.577);
        let coil = 3.0 * length(from_eye);
        let a = diamond_angle(from_eye);
        if coil + fract(a / 7.0 + 0.3) < 2.0 {
            height = max(height, 0.5 + 0.5 * sin(a + 6.24 * coil));
        }
    }
    let shade = smoothstep(0.0, 0.1, abs(height - 0.5)) - smoothstep(0.8, 0.9, height);
    return cut(p, w, at, shade > 0.5, cut_triskel_invert);
}
