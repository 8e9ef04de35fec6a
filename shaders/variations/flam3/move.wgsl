// Adds a fixed offset. flam3 has dropped it, but the sheep of generation 242 use it.

override move_x: f32 = 0.0;
override move_y: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(move_x, move_y);
}
