// Sets z to a random height up to the weight, which draws the picture out into a prism. The share `root_face` of the
// points makes its top.
//! uses: space rework

override extrude_root_face: f32 = 0.5;

fn variation(p: vec3f, w: f32) -> vec3f {
    let height = select(w * random(), max(w, 0.0), random() < extrude_root_face);
    return only_z(p, overwrite(p, vec3f(height)).z);
}
