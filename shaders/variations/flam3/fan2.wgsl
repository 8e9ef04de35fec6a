// Blades of a chosen width and offset.
//! carries z

override fan2_x: f32 = 0.0;
override fan2_y: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let swapped = w * swap_blades(p, PI * (fan2_x * fan2_x + EPSILON), fan2_y);
    return select(swapped, swapped.yx, APOPHYSIS || CHAOTICA);
}
