// Rolls the plane into a cylinder around the y axis.

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * vec3f(sin(p.x), p.y, cos(p.x));
}
