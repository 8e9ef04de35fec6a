// Moves each unit square of the grid on by one, along square rings around the origin.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = round(p);
    if square.y <= -abs(square.x) {
        return w * (p + vec2f(1.0, 0.0));
    }
    if square.y > -square.x && square.y >= square.x {
        return w * (p - vec2f(1.0, 0.0));
    }
    return w * (p + vec2f(0.0, select(-1.0, 1.0, square.x > 0.0)));
}
