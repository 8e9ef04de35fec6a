// A random root, like julian, whose angle is measured after stretching x and y.
//! also: phoenixjulia
//! uses: space
//! revision: 2 in Fractorium

override phoenix_julia_power: f32 = 2.0; //! also: phoenix_power
override phoenix_julia_dist: f32 = 1.0; //! also: phoenix_dist
override phoenix_julia_x_distort: f32 = -0.5; //! also: x_distort
override phoenix_julia_y_distort: f32 = 0.0; //! also: y_distort

// Except in Fractorium, any number of whole turns is divided by the power. For a power n / m in lowest terms that gives
// n branches. Powers with more than two decimals give so many that they fill the circle.
fn branch_count(power: f32) -> f32 {
    let denominators = array(100.0, 50.0, 25.0, 20.0, 10.0, 5.0, 4.0, 2.0, 1.0);
    var count = 65536.0;
    for (var i = 0; i < 9; i++) {
        let n = abs(power) * denominators[i];
        count = select(count, round(n), abs(n - round(n)) < 1e-7 * n);
    }
    return count;
}

// The same for any fraction, as JWildfire's flames need: Euclid's algorithm finds 1 / m.
fn exact_branch_count(power: f32) -> f32 {
    var pair = vec2f(abs(power), 1.0);
    for (var i = 0; i < 20; i++) {
        pair = select(pair, vec2f(pair.y, abs(pair.x - pair.y * round(pair.x / pair.y))), pair.y > 1e-6);
    }
    return min(round(abs(power) / pair.x), 65536.0);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let exponent = phoenix_julia_dist / phoenix_julia_power;
    let branches = select(branch_count(phoenix_julia_power), exact_branch_count(phoenix_julia_power), JWILDFIRE);
    let count = select(branches, abs(phoenix_julia_power), CHAOTICA);
    let a = exponent * angle(p.xy * (1.0 + vec2f(phoenix_julia_x_distort, phoenix_julia_y_distort)));
    let root = pow(dot(p.xy, p.xy), 0.5 * exponent) * cis(a + random_branch(count, count));
    return vec3f(w * root, flat_z(p.z, w, !CHAOTICA));
}
