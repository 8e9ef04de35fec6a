// Sends each point, by its direction, to the outline of a hemp leaf. A share of them fills the leaf.
//! uses: polar_curve

override cannabiscurve_wf_filled: f32 = 0.85;

fn variation(p: vec2f, w: f32) -> vec2f {
    let a = bearing(p);
    let lobes = (1.0 + sin(a)) * (1.0 + 0.9 * cos(8.0 * a));
    let teeth = (1.0 + 0.1 * cos(24.0 * a)) * (0.9 + 0.1 * cos(200.0 * a));
    return on_or_within(a + 0.5 * PI, w * lobes * teeth, cannabiscurve_wf_filled);
}
