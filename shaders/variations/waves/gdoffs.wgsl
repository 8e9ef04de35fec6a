// Pulls each coordinate towards two overlaid oscillations, which weaves a grid. `delta_x` and `delta_y` set the pull,
// and `gamma` over the larger area the second oscillation's frequency. With `square`, `delta_x` serves both axes.
//! carries z
//! uses: parameter_limits

override gdoffs_delta_x: f32 = 0.0;
override gdoffs_delta_y: f32 = 0.0;
override gdoffs_area_x: f32 = 2.0;
override gdoffs_area_y: f32 = 2.0;
override gdoffs_center_x: f32 = 0.0;
override gdoffs_center_y: f32 = 0.0;
override gdoffs_gamma: f32 = 1.0; //! rounded
override gdoffs_square: i32 = 0;

fn oscillation(turns: vec2f) -> vec2f {
    return 0.5 - 0.5 * cos(TAU * turns);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let delta_y = select(gdoffs_delta_y, gdoffs_delta_x, gdoffs_square != 0);
    let delta = vec2f(clamped_in_fractorium(gdoffs_delta_x, 0.0, 16.0), clamped_in_fractorium(delta_y, 0.0, 16.0));
    // A pull of exactly 1 counts as none.
    let pull = select(oscillation(delta / 10.0), vec2f(0.0), abs(delta) % 10.0 == vec2f(5.0));
    let area = max(max(abs(gdoffs_area_x), abs(gdoffs_area_y)), 0.1);
    let frequency = clamped_in_fractorium(nearest_whole(gdoffs_gamma), 1.0, 6.0) / area;
    let place = p + vec2f(gdoffs_center_x, gdoffs_center_y);
    return w * mix(mix(place, oscillation(4.0 * place), pull), oscillation(4.0 * frequency * place), pull);
}
