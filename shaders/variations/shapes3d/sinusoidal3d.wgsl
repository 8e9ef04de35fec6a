// Sinusoidal, with a height that rises from the y axis to the x axis and waves with z.

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * vec3f(sin(p.xy), bearing(p.xy * p.xy) * cos(p.z));
}
