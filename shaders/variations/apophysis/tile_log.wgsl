// Repeats the plane at whole steps along x. The copies fade with distance, more slowly for a larger `spread`.

override tile_log_spread: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let steps = round(tile_log_spread * log(1.0 - random()));
    return w * vec2f(p.x + negate_if(steps, random() < 0.5), p.y);
}
