// Sends each point, by its direction, to the outline of a four-leaved clover. A share of them fills the leaves.
//! uses: polar_curve

override cloverleaf_wf_filled: f32 = 0.85;

fn variation(p: vec2f, w: f32) -> vec2f {
    let a = bearing(p);
    return on_or_within(a, w * (sin(2.0 * a) + 0.25 * sin(6.0 * a)), cloverleaf_wf_filled);
}
