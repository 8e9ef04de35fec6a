// Halves each unit tile, and three times in four pushes the point out into a frame around it.

fn variation(p: vec2f, w: f32) -> vec2f {
    let centre = round(p);
    let within = p - centre;
    let push = select(0.0, 0.25 / max(abs(within.x), abs(within.y)), random() < 0.75);
    return w * (centre + (0.5 + push) * within);
}
