// Draws a Cantor dust of circles.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    let draw = random();
    let on_circle = normalize(vec2f(p.x, negate_if(p.y, draw < 0.25))) - vec2f(1.0, 0.0);
    let shrunk = (p + vec2f(select(2.0, 0.0, draw < 0.75), 0.0)) / 3.0;
    return w * select(shrunk, on_circle, draw < 0.5);
}
