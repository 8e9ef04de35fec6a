// A random one of the roots of the given power, its radius raised to `dist`.

override julian_power: f32 = 1.0;
override julian_dist: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let a = angle(p) / julian_power + random_branch(abs(julian_power), julian_power);
    return w * pow(dot(p, p), 0.5 * julian_dist / julian_power) * cis(a);
}
