// Colours the point from an image, and can lift it by the image's brightness. The size of the weight does not matter.
//! uses: picture rework
//! image: image_filename
//! text: image_desc_src
//! text: image_src
//! lacks if colormap_wf_is_sequence: sequence of files

override colormap_wf_scale_x: f32 = 1.0;
override colormap_wf_scale_y: f32 = 1.0;
override colormap_wf_scale_z: f32 = 0.0;
override colormap_wf_offset_x: f32 = 0.0;
override colormap_wf_offset_y: f32 = 0.0;
override colormap_wf_offset_z: f32 = 0.0;
override colormap_wf_tile_x: i32 = 1;
override colormap_wf_tile_y: i32 = 1;
override colormap_wf_reset_z: i32 = 1;
override colormap_wf_dc_color: i32 = 1;
override colormap_wf_blend_colormap: i32 = 0;
override colormap_wf_with_alpha: i32 = 0;
override colormap_wf_is_sequence: f32 = 0.0; //! rounded
override colormap_wf_sequence_start: f32 = 1.0; //! rounded
override colormap_wf_sequence_digits: f32 = 4.0; //! rounded

fn variation(p: vec3f, w: f32) -> vec3f {
    let moved = p.xy + 0.5 - vec2f(colormap_wf_offset_x, colormap_wf_offset_y);
    let at = moved / vec2f(colormap_wf_scale_x, colormap_wf_scale_y) * (picture_size() - 2.0);
    let tiles = vec2i(colormap_wf_tile_x, colormap_wf_tile_y) == vec2i(1);
    var found = picture_pixel(tiled_pixel(nearest_pixel(at), tiles));
    if colormap_wf_blend_colormap > 0 {
        let corner = tiled_pixel(trunc(at), tiles);
        found = select(vec4f(0.0), picture_between(corner, corner + 1.0, at - trunc(at)), is_in_picture(corner));
    }
    if colormap_wf_dc_color == 0 {
        set_rgb(found.rgb);
    } else if colormap_wf_dc_color > 0 {
        color = closest_in_palette(found.rgb);
    }
    hidden = colormap_wf_with_alpha > 0 && 255.0 * found.a <= 0.1;
    let before = so_far(p);
    let lift = colormap_wf_offset_z + colormap_wf_scale_z * picture_brightness(found.rgb);
    return overwrite(p, vec3f(before.xy, select(before.z, 0.0, colormap_wf_reset_z != 0) + lift));
}
