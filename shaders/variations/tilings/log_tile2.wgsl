// Repeats space along each axis, at steps of its `spread`. The copies fade with distance.
//! uses: tile_rows
//! ignores fields

override log_tile2_spreadx: f32 = 2.0;
override log_tile2_spready: f32 = 2.0;
override log_tile2_spreadz: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let steps = vec3f(random_steps(1.0), random_steps(1.0), random_steps(1.0));
    return w * (p + steps * vec3f(log_tile2_spreadx, log_tile2_spready, log_tile2_spreadz));
}
