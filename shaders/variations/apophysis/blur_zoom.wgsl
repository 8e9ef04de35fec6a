// Streaks points away from (x, -y), by up to `length` times their distance from it.
//! carries z

override blur_zoom_length: f32 = 0.0;
override blur_zoom_x: f32 = 0.0;
override blur_zoom_y: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let centre = vec2f(blur_zoom_x, -blur_zoom_y);
    // Apophysis measures from the centre's mirror image.
    let offset = p - select(centre, conj(centre), APOPHYSIS);
    return w * (centre + (1.0 + blur_zoom_length * random()) * offset);
}
