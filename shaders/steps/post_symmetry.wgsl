// Picks one of the copies that post symmetry makes of each point, after the final xforms.

// 1 for copies round a point, 2 for a mirror along x, and 3 for one along y.
override post_symmetry_type: i32;
override post_symmetry_order: f32;
override post_symmetry_centre_x: f32;
override post_symmetry_centre_y: f32;
override post_symmetry_distance: f32;
override post_symmetry_rotation: f32;

fn variation(p: vec3f, w: f32) -> vec3f {
    let centre = vec2f(post_symmetry_centre_x, post_symmetry_centre_y);
    let offset = p.xy - centre;
    if post_symmetry_type == 1 {
        // There is one copy more than the order, so the arm that is not turned is twice as bright.
        let copy = floor((post_symmetry_order + 1.0) * random());
        return vec3f(centre + cmul(offset, cis(copy * (-TAU / post_symmetry_order))), p.z);
    }
    let axis = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), post_symmetry_type == 2);
    let half = cmul(offset + 0.5 * post_symmetry_distance * axis, cis(-radians(post_symmetry_rotation)));
    return vec3f(centre + select(half, half * (1.0 - 2.0 * axis), random() < 0.5), p.z);
}
