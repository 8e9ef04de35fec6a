// Turns ever faster towards the circle whose radius is the weight.

override whorl_inside: f32 = 0.0;
override whorl_outside: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let depth = w - length(p);
    return w * cmul(p, cis(select(whorl_outside, whorl_inside, depth > 0.0) / depth));
}
