// Fills a square that lies across one of the axes, coloured by place or by an image.
//! uses: picture
//! image: colormap_filename
//! text: displ_map_filename
//! table: no_displacement_map
//! lacks if plane_wf_receive_only_shadows: surface that shows only shadows

override plane_wf_position: f32 = 3.0;
override plane_wf_size: f32 = 10.0;
override plane_wf_axis: i32 = 2;
override plane_wf_direct_color: i32 = 1;
override plane_wf_color_mode: i32 = 3;
override plane_wf_blend_colormap: i32 = 1;
override plane_wf_displ_amount: f32 = 0.1;
override plane_wf_blend_displ_map: f32 = 1.0;
override plane_wf_calc_color_idx: i32 = 0;
override plane_wf_receive_only_shadows: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let q = vec2f(random(), random());
    if plane_wf_direct_color > 0 {
        switch max(plane_wf_color_mode, 0) {
            case 0: {
                let at = q * picture_size();
                let next = tiled_pixel(floor(at) + 1.0, vec2(true));
                let share = select(vec2f(0.0), fract(at), plane_wf_blend_colormap > 0);
                let rgb = select(vec3f(0.0), picture_between(floor(at), next, share).rgb, IMAGE_WIDTH > 0);
                set_rgb(rgb);
                color = select(saturate(color), closest_in_palette(rgb), plane_wf_calc_color_idx > 0);
            }
            case 1: { color = q.x; }
            case 2: { color = q.y; }
            default: { color = q.x * q.y; }
        }
    }
    let place = vec3f(plane_wf_size * (q - 0.5), plane_wf_position);
    return w * select(select(place, place.zxy, plane_wf_axis == 1), place.yzx, plane_wf_axis > 1);
}
