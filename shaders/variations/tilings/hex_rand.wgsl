// Ignores the point and fills hexagons of random sizes on a honeycomb that reaches `x` and `y` cells from the origin.
// `density` is the share of the cells that have one, and a higher `power` makes most hexagons small.
//! uses: exact sine_hash grid_hash star_outline

override hex_rand_x: f32 = 10.0;
override hex_rand_y: f32 = 10.0;
override hex_rand_size: f32 = 1.0;
override hex_rand_power: f32 = 1.0;
override hex_rand_density: f32 = 1.0;
override hex_rand_seed: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let reach = vec2f(hex_rand_x, hex_rand_y);
    let cell = floor(2.0 * reach * vec2f(random(), random()));
    let axes = mat2x2f(1.0, 0.0, 0.5, sqrt(decimal(0.75)));
    let origin = -(axes * reach);
    let has_hexagon = lattice_hash(cell, mat2x2f(axes[0].yx, axes[1].yx), origin.yx, hex_rand_seed) < hex_rand_density;
    let radius = hex_rand_size / sqrt(3.0) * pow(lattice_hash(cell, axes, origin, hex_rand_seed), hex_rand_power);
    return select(vec2f(0.0), w * (origin + axes * cell + radius * random_in_star(3.0, 1.0, true)), has_hexagon);
}
