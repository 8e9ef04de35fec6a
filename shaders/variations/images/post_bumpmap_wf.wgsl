// Lifts the point by the brightness of an image. The size of the weight does not matter.
//! uses: picture rework
//! image: image_filename
//! ignores fields
//! also: t_post_bump_map

override post_bumpmap_wf_scale_x: f32 = 1.0;
override post_bumpmap_wf_scale_y: f32 = 1.0;
override post_bumpmap_wf_scale_z: f32 = 0.2;
override post_bumpmap_wf_offset_x: f32 = 0.0;
override post_bumpmap_wf_offset_y: f32 = 0.0;
override post_bumpmap_wf_offset_z: f32 = 0.0;
override post_bumpmap_wf_reset_z: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    // Without an image, a black one stands in.
    let size = select(vec2f(320.0, 256.0), picture_size(), IMAGE_WIDTH > 0);
    let moved = given.xy + 1.0 - vec2f(post_bumpmap_wf_offset_x, post_bumpmap_wf_offset_y);
    let pixel = nearest_pixel(0.5 * moved / vec2f(post_bumpmap_wf_scale_x, post_bumpmap_wf_scale_y) * (size - 1.0));
    var place = so_far(p);
    if all(pixel >= vec2f(0.0)) && all(pixel < size) {
        let height = post_bumpmap_wf_scale_z * picture_brightness(picture_pixel(pixel).rgb) * f32(IMAGE_WIDTH > 0);
        place.z = select(place.z, 0.0, post_bumpmap_wf_reset_z != 0) + post_bumpmap_wf_offset_z + height;
    }
    return overwrite(p, place);
}
