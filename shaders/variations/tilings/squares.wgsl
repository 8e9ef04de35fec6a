// Cuts each tile of a grid into `num` nested squares and turns each a quarter turn further than the one inside it, from
// the `min`-th out to a random one beyond the `max`-th. The share `zero` of the tiles is left alone.
//! uses: exact sine_hash grid_hash

override squares_cellsize: f32 = 0.0;
override squares_min: f32 = 0.0;
override squares_max: f32 = 10.0;
override squares_num: f32 = 10.0;
override squares_seed: f32 = 1.0;
override squares_zero: f32 = 0.5;
override squares_zero_seed: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let side = squares_cellsize;
    let cell = floor(p / side);
    let within = p / side - cell - 0.5;
    let steps = abs(round(2.0 * squares_num * within));
    let ring = max(steps.x, steps.y);

    let first = max(squares_min, 0.0);
    let surely = max(squares_max, 0.0);
    let last = surely + floor((squares_num - surely) * mirrored_grid_hash(cell, side, squares_seed));
    let is_turned = side != 0.0 && ring >= first && ring <= last && mirrored_grid_hash(cell, side, squares_zero_seed) >= squares_zero;
    return w * select(p, side * (cell + 0.5 + cmul(within, cis(0.5 * PI * (ring - first)))), is_turned);
}
