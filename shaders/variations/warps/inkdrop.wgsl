// Pushes the points away from (`x`, `y`), as a drop of radius `r` pushes aside the ink in paper marbling.

override inkdrop_r: f32 = 0.5;
override inkdrop_x: f32 = 0.0;
override inkdrop_y: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let centre = vec2f(inkdrop_x, inkdrop_y);
    let radius = max(inkdrop_r, 0.0);
    let offset = p - centre;
    return w * (centre + offset * sqrt(1.0 + radius * radius / (dot(offset, offset) + TINY)));
}
