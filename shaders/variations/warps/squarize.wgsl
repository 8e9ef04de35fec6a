// Turns the circles about the origin into the squares around them.
//! uses: square_path

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * length(p) * point_on_square((4.0 / PI * angle(p) + 9.0) % 8.0);
}
