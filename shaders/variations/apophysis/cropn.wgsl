// Crops to a polygon with `power` sides, or cuts it out if `power` is negative. Cropped points go to the outline,
// scattered by `scatterdist`, or with `zero` to the origin.

override cropn_power: f32 = 5.0;
override cropn_radius: f32 = 1.0;
override cropn_scatterdist: f32 = 0.0;
override cropn_zero: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let sides = max(abs(cropn_power), 2.0);
    let place = (angle(p) + PI) * (sides / TAU);
    let facing = cos(TAU / sides * (place - round(place)));
    let outline = select(1.0, cropn_radius / facing, facing > 0.0);
    // Chaotica reads `zero` the other way round, scatters twice as far, and ignores the radius's sign in the test.
    let outside = length(p) > select(outline, abs(outline), CHAOTICA);
    let vanishes = cropn_zero == select(1.0, 0.0, CHAOTICA);
    let scattered = outline + select(0.5, 1.0, CHAOTICA) * cropn_scatterdist * random();
    let cropped = select(scattered / (length(p) + TINY), 0.0, vanishes);
    return w * select(1.0, cropped, outside == (cropn_power > 0.0)) * p;
}
