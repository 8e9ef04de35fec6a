// A random root in elliptic coordinates about (±1, 0). A negative `power` inverts the plane first.

override eJulia_power: f32 = 2.0; //! rounded

fn variation(p: vec2f, w: f32) -> vec2f {
    let z = select(p, p / dot(p, p), eJulia_power < 0.0);
    let ellipse = confocal_ellipse(z);
    let outward = log(1.0 + ellipse.x + sqrt(ellipse.x * (ellipse.x + 2.0)));
    let around = negate_if(atan2(ellipse.y, z.x), z.y < 0.0);
    return w * ccosh(vec2f(outward, around) / eJulia_power + vec2f(0.0, random_branch(eJulia_power, eJulia_power)));
}
