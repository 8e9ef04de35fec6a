// Ripples x by y, y by x, and z by their mean.

override waves2_3D_freq: f32 = 2.0;
override waves2_3D_scale: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * (p + waves2_3D_scale * sin(waves2_3D_freq * vec3f(p.yx, 0.5 * (p.x + p.y))));
}
