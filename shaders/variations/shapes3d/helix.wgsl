// Bends upright lines into helices of radius `width`, with `frequency` turns in a unit of height.
//! ignores fields

override helix_frequency: f32 = 1.0;
override helix_width: f32 = 0.5;

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * vec3f(p.xy + helix_width * cis(TAU * helix_frequency * p.z), p.z);
}
