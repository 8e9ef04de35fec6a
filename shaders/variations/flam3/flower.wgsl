// A random point of a rose curve, in the direction of the point.

override flower_petals: f32 = 0.0;
override flower_holes: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (random() - flower_holes) * cos(flower_petals * angle(p)) * normalize(p);
}
