// The inverse hyperbolic secant of the point as a complex number, over π.

fn variation(p: vec2f, w: f32) -> vec2f {
    let z = crecip(p);
    let one = vec2f(1.0, 0.0);
    return w / PI * clog(z + cmul(csqrt(z + one), csqrt(z - one)));
}
