// The polylogarithm of order `n`, of a power of the point. Orders below 1, on which JWildfire fails, count as 1.

override polylogarithm_n: i32 = 2;
override polylogarithm_zpow: f32 = 1.0;

// Riemann's zeta function from −18 to 19, with 0 in place of its pole at 1.
const ZETA = array(
    0.0, -3.0539543303, 0.0, 0.4432598039, 0.0, -0.0833333333, 0.0, 0.0210927961, 0.0, -0.0075757576,
    0.0, 0.0041666667, 0.0, -0.003968254, 0.0, 0.0083333333, 0.0, -0.0833333333, -0.5, 0.0,
    1.6449340668, 1.2020569032, 1.0823232337, 1.0369277551, 1.017343062, 1.0083492774, 1.0040773562, 1.0020083928,
    1.0009945751, 1.0004941886, 1.0002460866, 1.0001227133, 1.0000612481, 1.0000305882, 1.0000152823, 1.0000076372,
    1.0000038173, 1.0000019082,
);

fn near_origin(z: vec2f, order: i32) -> vec2f {
    var total = vec2f(0.0);
    for (var i = 0; i < 12; i++) {
        total = cmul(total + vec2f(pow(f32(12 - i), -f32(order)), 0.0), z);
    }
    return total;
}

// Twenty terms of the series in the logarithm. Far out they do not converge, which is part of the picture.
fn from_logarithm(logarithm: vec2f, order: i32) -> vec2f {
    var total = vec2f(0.0);
    var power = vec2f(1.0, 0.0);
    var harmonic = 0.0;
    for (var i = 0; i < 20; i++) {
        if i == order - 1 {
            total += cmul(power, vec2f(harmonic, 0.0) - clog(-logarithm));
        } else {
            total += ZETA[order - i + 18] * power;
        }
        harmonic += 1.0 / f32(i + 1);
        power = cmul(power, logarithm) / f32(i + 1);
    }
    return total;
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let z = cexp(polylogarithm_zpow * clog(p));
    let order = clamp(polylogarithm_n, 1, 19);
    let value = select(from_logarithm(clog(z), order), near_origin(z, order), dot(z, z) < 0.07);
    return w * select(value, z, polylogarithm_n >= 20 || dot(z, z) > 250000.0);
}
