// Ignores the point and draws a grid of squares, each coloured by how long it takes to return under a rounded rotation
// by `num` / `denom` of a turn. `color_id` 0 gives a rainbow, and 1 the palette's colours.
//! adds
//! table: mandala
//! uses: mandala_cells hsl

override mandala_width: i32 = 300;
override mandala_size: f32 = 0.6;
override mandala_num: i32 = 1;
override mandala_denom: i32 = 3;
override mandala_minsky: i32 = 0;
override mandala_wobble: i32 = 0;
override mandala_wrap_range: i32 = 0;
override mandala_hskew: i32 = 0;
override mandala_color_id: i32 = 1; //! also: "mandala_color id"

// A nearly even point of the square whose corners are 1 from the origin, spread as JWildfire spreads it.
fn random_in_square() -> vec2f {
    let bend = 6.5 / pow(4.0, 1.3);
    let along = tan(0.25 * PI / atan(bend) * atan(bend * (2.0 * random() - 1.0)));
    return sqrt(0.5 * random()) * cmul(vec2f(1.0, along), cis(random_branch(4.0, 4.0)));
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let cell = random_cell();
    let rgb = period_rgb(cell.z, bright_rgb(log(cell.z)));
    if mandala_color_id <= 0 {
        set_rgb(rgb);
    } else {
        color = fract(hsl_of(rgb).x);
    }
    return 0.01 * w * (cell.xy - floor(0.5 * grid_width()) + saturate(mandala_size) * random_in_square());
}
