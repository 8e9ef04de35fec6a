// Cuts the plane into `sides` sectors and moves each by `r`, in a direction that `i` turns.
//! ignores fields

override spligon_sides: f32 = 3.0;
override spligon_r: f32 = 1.0;
override spligon_i: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let sector = TAU / select(spligon_sides, 1.0, abs(spligon_sides) < 0.5);
    return w * (p + spligon_r * cis(sector * (floor(angle(p) / sector) - 0.25 * spligon_i)));
}
