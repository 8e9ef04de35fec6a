// Squeezes the plane into a block, stretched by `x` and `y`, with bulges that shrink as `mp` grows. The weight counts
// twice.

override blocky_x: f32 = 1.0;
override blocky_y: f32 = 1.0;
override blocky_mp: f32 = 4.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let around = vec2f(atan2(p.x, confocal_ellipse(p).y), atan2(p.y, confocal_ellipse(p.yx).y));
    let bulge = 1.0 + (cos(p.x) + cos(p.y)) / blocky_mp;
    return 2.0 / PI * w * w * vec2f(blocky_x, blocky_y) * around / bulge;
}
