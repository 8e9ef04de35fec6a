// Bends circles about the origin into polygons with `power` sides, which `roundstr`, `roundwidth` and `distortion`
// curve. `compensation` spreads the points evenly along the sides.
//! also: sshape

override smartshape_power: f32 = 4.0;
override smartshape_roundstr: f32 = 0.0;
override smartshape_roundwidth: f32 = 1.0;
override smartshape_distortion: f32 = 1.0;
override smartshape_compensation: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let sides = max(smartshape_power, 2.0);
    let half_side = PI / sides;
    let place = (angle(p) + PI) / (2.0 * half_side);
    let side = round(place);
    // The angle from the middle of the side.
    var aside = 2.0 * half_side * (place - side);
    if smartshape_compensation > 0.0 && smartshape_distortion >= 1.0 {
        aside = atan(2.0 * (place - side) * abs(tan(half_side)));
    }
    let to_corner = abs(aside) / half_side;
    let bend = 2.0 * smartshape_roundstr / (sides * sin(half_side)) * pow(to_corner + TINY, smartshape_roundwidth);
    let outline = abs(mix(1.0 / cos(aside), 1.0, select(bend, 0.0, smartshape_roundstr == 0.0)));
    return -w * length(p) * pow(outline, smartshape_distortion) * cis(2.0 * half_side * side + aside);
}
