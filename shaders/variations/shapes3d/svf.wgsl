// Wraps the plane around the z axis, onto a rose of frequency `n` that is spun about that axis.

override svf_n: f32 = 2.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * cos(svf_n * p.y) * vec3f(cos(p.y) * cis(p.x), sin(p.y));
}
