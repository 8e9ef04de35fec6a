// Raises the complex number `real` + i `imaginary` to the power of the point.

override expo_real: f32 = -1.0;
override expo_imaginary: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let base = vec2f(expo_real, expo_imaginary);
    // For a base of 0, Fractorium takes the squared length to be 2⁻⁵².
    let logarithm = select(clog(base), vec2f(-26.0 * log(2.0), 0.0), all(base == vec2f(0.0)));
    return w * cexp(cmul(p, logarithm));
}
