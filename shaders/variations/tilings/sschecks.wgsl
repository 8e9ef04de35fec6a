// A blend of sinusoidal and spherical that the light and the dark squares of a chessboard move in opposite directions.
// `rnd` smears the one kind along x and the other along y.

override sschecks_x: f32 = 0.5;
override sschecks_y: f32 = 0.5;
override sschecks_size: f32 = 0.5;
override sschecks_rnd: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = round(p / sschecks_size);
    let shift = vec2f(sschecks_x, sschecks_y);
    let smear = sschecks_rnd * random();
    let is_dark = abs((square.x + square.y) % 2.0) == 1.0;
    let moved = select(shift + vec2f(0.0, smear), vec2f(smear, 0.0) - shift, is_dark);
    return w * (w * sin(p) / (dot(p, p) + TINY) + moved);
}
