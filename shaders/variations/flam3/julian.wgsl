// A random one of the roots of the given power, its radius raised to `dist`.
//! carries z

override julian_power: f32 = 1.0; //! rounded
override julian_dist: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let count = abs(julian_power);
    let a = angle(p) / julian_power + random_branch(count, select(julian_power, count, FRACTORIUM));
    return w * pow(dot(p, p), 0.5 * julian_dist / julian_power) * cis(a);
}
