// Shrinks each unit tile by `c`, and pushes some points out into a frame around it. `left` is the frame's distance,
// and `right` raises its share of the points.

override boarders2_c: f32 = 0.5;
override boarders2_left: f32 = 0.5;
override boarders2_right: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let centre = round(p);
    let within = p - centre;
    let shrink = abs(boarders2_c);
    let framed = random() < shrink * (1.0 + abs(boarders2_right));
    let push = select(0.0, abs(boarders2_left) / max(abs(within.x), abs(within.y)), framed);
    return w * (centre + shrink * (1.0 + push) * within);
}
