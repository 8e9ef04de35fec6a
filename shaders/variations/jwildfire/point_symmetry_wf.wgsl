// Makes `order` copies, evenly turned about a centre and scaled from it by the weight.
//! uses: rework color_shift

override point_symmetry_wf_centre_x: f32 = 0.25;
override point_symmetry_wf_centre_y: f32 = 0.5;
override point_symmetry_wf_order: f32 = 3.0;
override point_symmetry_wf_colorshift: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let centre = vec2f(point_symmetry_wf_centre_x, point_symmetry_wf_centre_y);
    let copies = max(floor(point_symmetry_wf_order + 0.5), 1.0);
    let copy = floor(copies * random());
    let q = so_far(p);
    shift_color(copy * point_symmetry_wf_colorshift);
    return overwrite(p, vec3f(centre + w * cmul(q.xy - centre, cis(copy * (-TAU / copies))), q.z));
}
