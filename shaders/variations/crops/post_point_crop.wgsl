// Removes one point, or slabs through it: what lands there is hidden, and put back where the last other point was.
//! uses: rework
//! ignores fields

override post_point_crop_x_offset: f32 = 0.0;
override post_point_crop_y_offset: f32 = 0.0;
override post_point_crop_z_offset: f32 = 0.0;
override post_point_crop_point_hide_enable: i32 = 1;
override post_point_crop_point_crop_enable: i32 = 1;
override post_point_crop_x_width: f32 = 0.0;
override post_point_crop_y_width: f32 = 0.0;
override post_point_crop_z_width: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let offset = p - vec3f(post_point_crop_x_offset, post_point_crop_y_offset, post_point_crop_z_offset);
    let widths = vec3f(post_point_crop_x_width, post_point_crop_y_width, post_point_crop_z_width);
    let near = abs(offset) <= widths;
    let in_slab = near.x || near.y || (near.z && p.z != 0.0);
    let caught = select(in_slab, all(offset == vec3f(0.0)), widths.x + widths.y + widths.z == 0.0);
    if post_point_crop_point_hide_enable > 0 {
        hidden = caught;
    }
    var point = p;
    if post_point_crop_point_crop_enable > 0 {
        remembered = select(vec4f(p, color), remembered, caught);
        point = remembered.xyz;
        color = remembered.w;
    }
    point.z += select(0.0, w * given.z, PRESERVE_Z && !caught);
    return overwrite(p, point);
}
