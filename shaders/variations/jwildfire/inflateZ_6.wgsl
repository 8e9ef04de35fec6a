// Adds height only: diagonal swells that fade towards the x axis.

fn variation(p: vec3f, w: f32) -> vec3f {
    let a = angle(p.xy);
    return vec3f(0.0, 0.0, w * (1.5 - acos(0.5 * a * sin(a) * sin(p.y - p.x))));
}
