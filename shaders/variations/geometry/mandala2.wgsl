// Ignores the point and draws a grid of dots, each coloured by how long it takes to return under a rounded rotation by
// `num` / `denom` of a turn. `color_id` 0 gives the palette's colours, 1 and 2 rainbows, and 3 mixed colours.
//! adds
//! table: mandala2
//! uses: mandala_cells hsl

override mandala2_width: i32 = 500;
override mandala2_num: i32 = 1;
override mandala2_denom: i32 = 3;
override mandala2_minsky: i32 = 0;
override mandala2_wobble: i32 = 0;
override mandala2_wrap_range: i32 = 0;
override mandala2_hskew: i32 = 0;
override mandala2_color_id: i32 = 0; //! also: "mandala2_color id"

fn shade(period: f32) -> vec3f {
    switch mandala2_color_id {
        case 1: { return bright_rgb(log(period)); }
        case 2: { return bright_rgb(period / 6.333333); }
        default: { return vec3f(vec3i(i32(period)) % vec3i(91, 123, 17)) / vec3f(90.0, 122.0, 16.0); }
    }
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let cell = random_cell();
    let rgb = period_rgb(cell.z, shade(cell.z));
    if mandala2_color_id > 0 {
        set_rgb(rgb);
    } else {
        color = fract(hsl_of(rgb).x);
    }
    return w * (cell.xy / grid_width() - 0.5);
}
