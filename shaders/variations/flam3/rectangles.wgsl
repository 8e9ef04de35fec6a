// Mirrors each tile of a grid about its own centre. A size of 0 leaves that axis alone.
//! carries z

override rectangles_x: f32 = 1.0;
override rectangles_y: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let size = vec2f(rectangles_x, rectangles_y);
    let mirrored = floor(p / size) * (2.0 * size) + size - p;
    return w * select(mirrored, p, size == vec2f(0.0));
}
