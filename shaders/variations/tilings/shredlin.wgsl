// Cuts the plane into rectangles of `xdistance` by `ydistance`, and narrows each to the shares `xwidth` and `ywidth`.
//! carries z
//! uses: discard_sum

override shredlin_xdistance: f32 = 1.0;
override shredlin_xwidth: f32 = 0.5;
override shredlin_ydistance: f32 = 1.0;
override shredlin_ywidth: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let spacing = vec2f(shredlin_xdistance, shredlin_ydistance);
    let share = clamp(vec2f(shredlin_xwidth, shredlin_ywidth), vec2f(-1.0), vec2f(1.0));
    let place = p / spacing;
    let centre = trunc(place) + select(vec2f(0.5), vec2f(-0.5), p < vec2f(0.0));
    return discarding_sum(JWILDFIRE, p, w * spacing * mix(centre, place, share));
}
