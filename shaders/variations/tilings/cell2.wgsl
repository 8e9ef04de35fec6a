// Cuts the plane into cells and spaces them out, with settings of its own for each quadrant.
//! uses: discard_sum
//! ignores fields

override cell2_size: f32 = 0.6;
override cell2_mirror_x: i32 = 0;
override cell2_mirror_y: i32 = 0;
override cell2_a: f32 = 1.0;
override cell2_space_ya: f32 = 2.0;
override cell2_space_xa: f32 = 2.0;
override cell2_space_yb: f32 = 2.0;
override cell2_space_xb: f32 = 2.0;
override cell2_move_xa: f32 = 1.0;
override cell2_space_yc: f32 = 2.0;
override cell2_move_ya: f32 = 1.0;
override cell2_space_xc: f32 = 2.0;
override cell2_space_yd: f32 = 2.0;
override cell2_move_yb: f32 = 1.0;
override cell2_space_xd: f32 = 2.0;
override cell2_move_xb: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let cell = floor(p * (cell2_a / cell2_size));
    var moved = cell * vec2f(cell2_space_xa, cell2_space_ya);
    if cell.x < 0.0 && cell.y < 0.0 {
        moved = -cell * vec2f(cell2_space_xd, cell2_space_yd) - vec2f(cell2_move_xb, cell2_move_yb);
    } else if cell.x < 0.0 {
        moved = cell * vec2f(-cell2_space_xb, cell2_space_yb) - vec2f(cell2_move_xa, 0.0);
    } else if cell.y < 0.0 {
        moved = cell * vec2f(cell2_space_xc, -cell2_space_yc) - vec2f(0.0, cell2_move_ya);
    }
    let value = w * conj(p + cell2_size * (moved - cell));
    // The mirrors also flip what earlier variations have added.
    let flips = vec2(cell2_mirror_x > 0 && random() < 0.5, cell2_mirror_y > 0 && random() < 0.5);
    return select(value, 2.0 * discarding_sum(true, p, vec2f(0.0)) - value, flips);
}
