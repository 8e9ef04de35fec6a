// Ignores the point and fills discs of random sizes on a grid that reaches to ±`X` and ±`Y`. `density` is the share of
// the grid's points that have a disc, and a higher `power` makes most discs small.
//! uses: exact sine_hash grid_hash

override Circle_Rand_X: f32 = 10.0;
override Circle_Rand_Y: f32 = 10.0;
override Circle_Rand_size: f32 = 1.0;
override Circle_Rand_power: f32 = 1.0;
override Circle_Rand_density: f32 = 1.0;
override Circle_Rand_seed: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let reach = vec2f(Circle_Rand_X, Circle_Rand_Y);
    let cell = floor(reach * vec2f(random(), random()) + 0.5);
    let has_disc = Circle_Rand_size > 0.0 && grid_hash(cell.yx, 2.0, -reach.yx, Circle_Rand_seed) < Circle_Rand_density;
    let radius = Circle_Rand_size * pow(grid_hash(cell, 2.0, -reach, Circle_Rand_seed), Circle_Rand_power);
    let on_disc = 2.0 * cell - reach + radius * sqrt(random()) * random_direction();
    // Where there is no disc Fractorium sets no value, so only after the sum does the point still have one.
    return select(select(vec2f(0.0), p, POST && REPLACES), w * on_disc, has_disc);
}
