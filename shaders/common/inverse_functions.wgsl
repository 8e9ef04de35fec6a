// Inverse trigonometric and hyperbolic functions of complex numbers, on the branches that JWildfire takes.

const ONE = vec2f(1.0, 0.0);

fn either_sign(z: vec2f) -> vec2f {
    return select(z, -z, random() < 0.5);
}

// 1 / z, but 0 at 0.
fn reciprocal_or_zero(z: vec2f) -> vec2f {
    return conj(z) / (dot(z, z) + TINY);
}

// log(a + b), where a + b and a − b are reciprocals. It uses the one of them that does not cancel.
fn log_of_sum(a: vec2f, b: vec2f) -> vec2f {
    let opposed = dot(a, b) < 0.0;
    let logarithm = clog(a + select(b, -b, opposed));
    return select(logarithm, -logarithm, opposed);
}

fn casinh(z: vec2f) -> vec2f {
    return log_of_sum(csqrt(cmul(z, z) + ONE), z);
}

// In the left half of the plane this is the negative of the usual branch.
fn cacosh(z: vec2f) -> vec2f {
    return log_of_sum(z, csqrt(cmul(z, z) - ONE));
}

fn catanh(z: vec2f) -> vec2f {
    return 0.5 * clog(cdiv(ONE + z, ONE - z));
}

fn cacoth(z: vec2f) -> vec2f {
    return 0.5 * clog(cdiv(z + ONE, z - ONE));
}

fn casin(z: vec2f) -> vec2f {
    return casinh(z.yx).yx;
}

// JWildfire's variations call this function asech.
fn cacsch(z: vec2f) -> vec2f {
    return casinh(reciprocal_or_zero(z));
}

// JWildfire's variations call this function acosech.
fn casech(z: vec2f) -> vec2f {
    return cacosh(reciprocal_or_zero(z));
}

// One of a chain of functions, which a weight of 0 leaves out: then the result is `otherwise`.
fn scaled_or(weight: f32, value: vec2f, otherwise: vec2f) -> vec2f {
    return select(weight * value, otherwise, weight == 0.0);
}

// One of a sum of functions. With a weight of 0 it adds nothing, even at its poles.
fn term(weight: f32, value: vec2f) -> vec2f {
    return scaled_or(weight, value, vec2f(0.0));
}
