// Jacobi's elliptic functions.

struct Jacobi {
    sn: f32,
    cn: f32,
    dn: f32,
}

// By Gauss's transformation (Abramowitz and Stegun, 16.12), for a positive complementary parameter. Each step of the
// arithmetic-geometric mean brings the functions nearer to sine and cosine.
fn jacobi_by_means(u: f32, complement: f32) -> Jacobi {
    var means = vec2f(1.0, sqrt(complement));
    var moduli: array<f32, 6>;
    for (var step = 0; step < 6; step++) {
        moduli[5 - step] = (means.x - means.y) / (means.x + means.y);
        means = vec2f(0.5 * (means.x + means.y), sqrt(means.x * means.y));
    }
    var values = Jacobi(sin(means.x * u), cos(means.x * u), 1.0);
    for (var step = 0; step < 6; step++) {
        let bend = moduli[step] * values.sn * values.sn;
        let scale = 1.0 / (1.0 + bend);
        values = Jacobi((1.0 + moduli[step]) * values.sn * scale, values.cn * values.dn * scale, (1.0 - bend) * scale);
    }
    return values;
}

// The functions of a real number, for the parameter 1 - `complement`.
fn jacobi(u: f32, complement: f32) -> Jacobi {
    if complement == 0.0 {
        let tame = clamp(u, -40.0, 40.0);
        return Jacobi(tanh(tame), 1.0 / cosh(tame), 1.0 / cosh(tame));
    }
    // A parameter above 1 is exchanged for its reciprocal, which swaps cn and dn.
    let above_one = complement < 0.0;
    let parameter = select(1.0, 1.0 - complement, above_one);
    let values = jacobi_by_means(u * sqrt(parameter), abs(complement) / parameter);
    let pair = select(vec2f(values.cn, values.dn), vec2f(values.dn, values.cn), above_one);
    return Jacobi(values.sn / sqrt(parameter), pair.x, pair.y);
}

// The divisor of the addition formulas for x + iy.
fn jacobi_divisor(x: Jacobi, y: Jacobi, k: f32) -> f32 {
    return y.cn * y.cn + k * x.sn * x.sn * y.sn * y.sn + TINY;
}
