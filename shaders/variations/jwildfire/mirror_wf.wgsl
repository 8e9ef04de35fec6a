// Reflects half of the points along each chosen axis. The images may be moved, scaled and recoloured.
//! uses: rework color_shift weightless

override mirror_wf_xaxis: i32 = 1;
override mirror_wf_yaxis: i32 = 0;
override mirror_wf_zaxis: i32 = 0;
override mirror_wf_xshift: f32 = 0.0;
override mirror_wf_yshift: f32 = 0.0;
override mirror_wf_zshift: f32 = 0.0;
override mirror_wf_xscale: f32 = 1.0;
override mirror_wf_yscale: f32 = 1.0;
override mirror_wf_xcolorshift: f32 = 0.0;
override mirror_wf_ycolorshift: f32 = 0.0;
override mirror_wf_zcolorshift: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    if REPLACES && is_weightless(w) {
        return p;
    }
    let scale = vec3f(mirror_wf_xscale, mirror_wf_yscale, 1.0);
    var q = so_far(p);
    if mirror_wf_xaxis > 0 && random() < 0.5 {
        q = scale * vec3f(-mirror_wf_xshift - q.x, q.yz);
        shift_color(mirror_wf_xcolorshift);
    }
    if mirror_wf_yaxis > 0 && random() < 0.5 {
        q = scale * vec3f(q.x, -mirror_wf_yshift - q.y, q.z);
        shift_color(mirror_wf_ycolorshift);
    }
    if mirror_wf_zaxis > 0 && random() < 0.5 {
        q.z = -mirror_wf_zshift - q.z;
        shift_color(mirror_wf_zcolorshift);
    }
    return overwrite(p, q);
}
