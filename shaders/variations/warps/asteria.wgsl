// Squeezes the unit disc into a four-pointed star, along a direction that `alpha` gives in half turns.
//! uses: parameter_limits

override asteria_alpha: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let scaled = w * p;
    let beside_star = distance(abs(scaled), vec2f(1.0)) < 1.0;
    if dot(scaled, scaled) >= 1.0 || (beside_star && random() > 0.35) {
        return scaled;
    }
    let turn = cis(PI * wrapped_in_fractorium(asteria_alpha, 0.0, 1.0));
    let turned = cmul(scaled, turn);
    // Chaotica's formula turns x the other way.
    let x = select(turned.x, dot(scaled, turn), CHAOTICA);
    let height = abs(turned.y);
    let star_width = 1.0 - sqrt(height * (2.0 - height));
    return cmul(vec2f(x * star_width * inverseSqrt(1.0 - height * height), turned.y), conj(turn));
}
