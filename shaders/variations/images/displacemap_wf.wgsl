// Turns, moves, scales or shears what the earlier variations have made, by the colour of an image at the point.
//! uses: picture rework
//! image: image_filename
//! ignores fields

override displacemap_wf_mode: i32 = 0;
override displacemap_wf_color_mode: i32 = 0;
override displacemap_wf_bias: f32 = 0.0;
override displacemap_wf_scale_x: f32 = 1.0;
override displacemap_wf_scale_y: f32 = 1.0;
override displacemap_wf_offset_x: f32 = 0.0;
override displacemap_wf_offset_y: f32 = 0.0;
override displacemap_wf_tile_x: i32 = 1;
override displacemap_wf_tile_y: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let moved = p.xy + 0.5 - vec2f(displacemap_wf_offset_x, displacemap_wf_offset_y);
    let at = moved / vec2f(displacemap_wf_scale_x, displacemap_wf_scale_y) * (picture_size() - 1.0);
    let pixel = tiled_pixel(nearest_pixel(at), vec2i(displacemap_wf_tile_x, displacemap_wf_tile_y) == vec2i(1));
    let rgb = picture_pixel(pixel).rgb;
    let push = w * (rgb.rg - 0.5);
    let level = picture_brightness(rgb) - displacemap_wf_bias;
    let before = so_far(p);
    var place = before.xy;
    if is_in_picture(pixel) {
        switch displacemap_wf_mode {
            case 1: { place += push; }
            case 2: { place *= select(1.0, 1.0 + w * (level - 0.5), level > 0.0); }
            case 3: { place = push.y * (push.x * conj(place) + place.yx); }
            default: { place = cmul(place, cis(TAU * w * max(level, 0.0))); }
        }
        if displacemap_wf_color_mode == 1 {
            set_rgb(rgb);
            // JWildfire looks for a colour that is 255 times as dark.
            color = closest_in_palette(rgb / 255.0);
        }
    }
    return overwrite(p, vec3f(place, before.z));
}
