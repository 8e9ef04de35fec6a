// julian after an affine map of its own.

override julian2_a: f32 = 1.0;
override julian2_b: f32 = 0.0;
override julian2_c: f32 = 0.0;
override julian2_d: f32 = 1.0;
override julian2_e: f32 = 0.0;
override julian2_f: f32 = 0.0;
override julian2_power: f32 = 2.0; //! rounded
override julian2_dist: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = p.x * vec2f(julian2_a, julian2_c) + p.y * vec2f(julian2_b, julian2_d) + vec2f(julian2_e, julian2_f);
    let branches = abs(select(trunc(julian2_power), julian2_power, CHAOTICA));
    let a = angle(q) / julian2_power + random_branch(branches, julian2_power);
    let root = w * pow(dot(q, q), 0.5 * julian2_dist / julian2_power) * cis(a);
    return select(root, vec2f(0.0), JWILDFIRE && julian2_power == 0.0);
}
