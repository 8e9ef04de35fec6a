// Fills a bar in the unit square that holds the point. Upright and level bars alternate, so they look woven.

fn variation(p: vec2f, w: f32) -> vec2f {
    let cell = floor(p);
    let upright = vec2f(0.5, 1.3) * (vec2f(random(), random()) - 0.5);
    return w * (cell + select(upright.yx, upright, (cell.x + cell.y) % 2.0 == 0.0));
}
