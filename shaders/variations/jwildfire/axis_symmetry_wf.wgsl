// Makes two mirror images along x, y or z (axis 0, 1 or 2), set apart by the weight and turned against each other.
//! uses: rework color_shift weightless

override axis_symmetry_wf_axis: i32 = 0;
override axis_symmetry_wf_centre_x: f32 = 0.25;
override axis_symmetry_wf_centre_y: f32 = 0.5;
override axis_symmetry_wf_centre_z: f32 = 0.5;
override axis_symmetry_wf_rotation: f32 = 30.0;
override axis_symmetry_wf_x1colorshift: f32 = 0.0;
override axis_symmetry_wf_y1colorshift: f32 = 0.0;
override axis_symmetry_wf_z1colorshift: f32 = 0.0;
override axis_symmetry_wf_x2colorshift: f32 = 0.0;
override axis_symmetry_wf_y2colorshift: f32 = 0.0;
override axis_symmetry_wf_z2colorshift: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    if REPLACES && is_weightless(w) {
        return p;
    }
    let centre = vec3f(axis_symmetry_wf_centre_x, axis_symmetry_wf_centre_y, axis_symmetry_wf_centre_z);
    let turn = cis(-axis_symmetry_wf_rotation * (PI / 180.0));
    let turned = abs(axis_symmetry_wf_rotation) > 1e-6;
    let mirrored = random() < 0.5;
    // Turning one copy and then reflecting it turns its image the other way.
    var q = so_far(p) - centre;
    var shifts: vec2f;
    if axis_symmetry_wf_axis <= 0 {
        let copy = cmul(q.xy + vec2f(0.5 * w, 0.0), turn);
        q = vec3f(negate_if(copy.x, mirrored), copy.y, q.z);
        shifts = vec2f(axis_symmetry_wf_x1colorshift, axis_symmetry_wf_x2colorshift);
    } else if axis_symmetry_wf_axis == 1 {
        let copy = cmul(q.xy + vec2f(0.0, 0.5 * w), turn);
        q = vec3f(copy.x, negate_if(copy.y, mirrored), q.z);
        shifts = vec2f(axis_symmetry_wf_y1colorshift, select(0.0, axis_symmetry_wf_y2colorshift, turned));
    } else {
        let copy = cmul(q.xz + vec2f(0.0, 0.5 * w), turn);
        // JWildfire sets turned copies down at the height centre_y.
        q = vec3f(copy.x, q.y, negate_if(copy.y, mirrored) + select(0.0, centre.y - centre.z, turned));
        shifts = vec2f(axis_symmetry_wf_z1colorshift, axis_symmetry_wf_z2colorshift);
    }
    shift_color(select(shifts.x, shifts.y, mirrored));
    return overwrite(p, centre + q);
}
