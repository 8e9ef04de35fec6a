// A random point of a sliced pie.
//! adds

override pie_slices: f32 = 6.0;
override pie_rotation: f32 = 0.0;
override pie_thickness: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let slice = trunc(pie_slices * random() + 0.5);
    let a = (slice + pie_thickness * random()) * (TAU / pie_slices) + pie_rotation;
    return w * random() * cis(a);
}
