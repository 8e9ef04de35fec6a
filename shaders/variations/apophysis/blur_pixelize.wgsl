// Spreads each point evenly over its tile of a grid, or over a square `scale` times as wide.
//! carries z

override blur_pixelize_size: f32 = 0.1;
override blur_pixelize_scale: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let size = select(blur_pixelize_size, 1e-6, blur_pixelize_size == 0.0);
    let within = blur_pixelize_scale * (vec2f(random(), random()) - 0.5);
    return w * size * (floor(p / size) + 0.5 + within);
}
