// Draws polygons where a sunflower has its seeds, shrinking outwards or, with `invert`, inwards.
//! uses: strokes
//! ignores fields

override sunflower_nPoints: f32 = 500.0;
override sunflower_shape: f32 = 10.0;
override sunflower_scale: f32 = 0.02;
override sunflower_angle: f32 = 180.0;
override sunflower_color: f32 = 0.0;
override sunflower_filling: f32 = 0.0; //! also: "sunflower_F. filling"
override sunflower_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let count = floor(clamp(sunflower_nPoints, 10.0, 1000.0));
    let number = random_below(count) + 1.0;
    let radius = sqrt(number / (count + 1.0));
    let turns = clamp(sunflower_angle, 0.0, 360.0) * (3.0 - sqrt(5.0)) / 360.0;
    color = select(1.0 - radius, radius, sunflower_invert > 0);
    let seed = in_polygon(floor(clamp(sunflower_shape, 3.0, 20.0)), saturate(sunflower_filling));
    return w * (radius * cis(TAU * fract(number * turns)) + color * clamp(sunflower_scale, 0.0, 100.0) * seed);
}
