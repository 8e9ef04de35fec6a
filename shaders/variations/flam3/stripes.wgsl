// Narrows each upright unit stripe, and bows it.

override stripes_space: f32 = 0.0;
override stripes_warp: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let within = p.x - floor(p.x + 0.5);
    return w * (p + within * vec2f(-stripes_space, stripes_warp * within));
}
