// Moves the black and the white squares of a chequerboard by (x, y) in opposite ways. `rnd` smears one colour along x
// and the other along y.
//! carries z

override checks_x: f32 = 3.0;
override checks_y: f32 = 3.0;
override checks_size: f32 = 1.0;
override checks_rnd: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = round(p / select(checks_size, EPSILON, checks_size == 0.0));
    let even = (square.x + square.y) % 2.0 == 0.0;
    let shift = vec2f(checks_x, checks_y);
    let smear = checks_rnd * random();
    // JWildfire has the two colours the other way round.
    return w * (p + select(vec2f(0.0, smear) + shift, vec2f(smear, 0.0) - shift, even == JWILDFIRE));
}
