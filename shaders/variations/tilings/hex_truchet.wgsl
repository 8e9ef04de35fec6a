// Ignores the point and fills the three arcs on each of a patch of hexagonal Truchet tiles, which reaches `side` tiles
// from the middle. `size` is the arcs' width.
//! uses: exact sine_hash grid_hash

override hex_truchet_size: f32 = 1.0;
override hex_truchet_side: f32 = 1.0;
override hex_truchet_seed: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    // Each third of a ring is moved to a corner of the hexagon.
    let share = random();
    let margin = 0.425 * (1.0 - clamp(hex_truchet_size, -1.0, 1.0));
    let rims = vec2f(0.15 + margin, 1.0 - margin);
    let radius = sqrt(mix(rims.x * rims.x, rims.y * rims.y, random()));
    let corner = 2.0 / sqrt(3.0) * cis(PI / 6.0 + TAU / 3.0 * floor(3.0 * share));
    let on_arc = corner + radius * cis(TAU * share + 5.0 / 6.0 * PI);

    let cell = floor((2.0 * hex_truchet_side + 1.0) * vec2f(random(), random()));
    let is_turned = grid_hash(cell, 2.0, vec2f(-2.0 * hex_truchet_side), hex_truchet_seed) >= 0.5;
    let centre = mat2x2f(2.0, 0.0, 1.0, sqrt(3.0)) * (cell - hex_truchet_side);
    return w * (centre + select(on_arc, cmul(on_arc, cis(-PI / 3.0)), is_turned));
}
