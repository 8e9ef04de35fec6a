// bwraps with a lens of a random size in each tile. With `symm` the sizes mirror each other across both axes.
//! uses: exact sine_hash grid_hash

override bwraps_rand_cellsize: f32 = 1.0;
override bwraps_rand_space: f32 = 0.0;
override bwraps_rand_gain: f32 = 2.0;
override bwraps_rand_inner_twist: f32 = 0.0;
override bwraps_rand_outer_twist: f32 = 0.0;
override bwraps_rand_symm: f32 = 0.0;
override bwraps_rand_seed: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let side = bwraps_rand_cellsize;
    let cell = floor(p / side);
    let scattered = grid_hash(cell, side, vec2f(0.5 * side), bwraps_rand_seed);
    let share = select(scattered, mirrored_grid_hash(cell, side, bwraps_rand_seed), bwraps_rand_symm != 0.0);
    let radius = 0.5 * side * share / (1.0 + bwraps_rand_space * bwraps_rand_space);

    // The lens is `bubble`, which reaches its widest, 1, at a distance of 2.
    let zoom = bwraps_rand_gain * bwraps_rand_gain;
    let rim = min(zoom * radius, 2.0);
    let widest = select(4.0 * rim / (rim * rim + 4.0), 1.0, rim == 0.0);
    let centre = (cell + 0.5) * side;
    let within = p - centre;
    let square = dot(within, within);
    let bulged = within * (4.0 * zoom / widest / (zoom * zoom * square + 4.0));
    let twist = mix(bwraps_rand_inner_twist, bwraps_rand_outer_twist, dot(bulged, bulged));
    return w * select(p, centre + radius * cmul(bulged, cis(-twist)), side != 0.0 && square <= radius * radius);
}
