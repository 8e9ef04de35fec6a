// Scatters discs of radius up to `Sc` over a share `Dens1` of a grid's squares. Some shrink their inside by `K`, and
// the others push it towards their rim; `Dens2` and `Reverse` say which. `X` and `Y` have no effect.
//! uses: integer_noise

override circleLinear_Sc: f32 = 1.0;
override circleLinear_K: f32 = 0.5;
override circleLinear_Dens1: f32 = 0.5;
override circleLinear_Dens2: f32 = 0.5;
override circleLinear_Reverse: f32 = 1.0;
override circleLinear_X: f32 = 10.0;
override circleLinear_Y: f32 = 10.0;
override circleLinear_Seed: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = floor(0.5 * p / circleLinear_Sc);
    let number = i32(square.x) + 57 * i32(square.y);
    let offset = p - (2.0 * square + 1.0) * circleLinear_Sc;
    let radius = (0.3 + 0.7 * integer_noise(number + 181)) * circleLinear_Sc;
    let lot = integer_noise(number + circleLinear_Seed);
    let shrinks = (lot < circleLinear_Dens1 * circleLinear_Dens2) == (circleLinear_Reverse > 0.0);
    let goal = select(radius * normalize(offset), vec2f(0.0), shrinks);
    let in_disc = lot < circleLinear_Dens1 && length(offset) < radius;
    return w * select(p, p + (1.0 - circleLinear_K) * (goal - offset), in_disc);
}
