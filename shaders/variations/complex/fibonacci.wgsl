// Binet's formula for the Fibonacci numbers, applied to the point as a complex number.

const LOG_GOLDEN_RATIO = 0.48121182505960347;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w / sqrt(5.0) * (cexp(LOG_GOLDEN_RATIO * p) - cexp(-cmul(p, vec2f(LOG_GOLDEN_RATIO, PI))));
}
