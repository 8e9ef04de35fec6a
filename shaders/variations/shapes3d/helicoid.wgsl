// Twists space around the z axis, by `frequency` turns in a unit of height.
//! ignores fields

override helicoid_frequency: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * vec3f(cmul(p.xy, cis(TAU * helicoid_frequency * p.z)), p.z);
}
