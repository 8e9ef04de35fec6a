// Ignores the point and draws a coloured chessboard in space, with every other square raised.
//! ignores fields

override checkerboard_wf_position: f32 = 3.0;
override checkerboard_wf_size: f32 = 10.0;
override checkerboard_wf_axis: i32 = 2;
override checkerboard_wf_checker_size: f32 = 0.2;
override checkerboard_wf_displ_amount: f32 = 0.05;
override checkerboard_wf_checker_color1: f32 = 0.25;
override checkerboard_wf_checker_color2: f32 = 0.75;
override checkerboard_wf_side_color: f32 = 0.4;
override checkerboard_wf_with_sides: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let side = checkerboard_wf_checker_size;
    let height = checkerboard_wf_displ_amount;
    var spot = vec2f(random(), random());
    let square = floor(spot / side);
    let raised = (square.x + square.y) % 2.0 < 1.0;
    var lift = select(0.0, height, raised);
    var shade = select(checkerboard_wf_checker_color2, checkerboard_wf_checker_color1, raised);

    // Rounding must not add a wall at the far edge.
    let last_wall = ceil(1.0 / side - 1e-5) - 1.0;
    let wall_share = 4.0 * height / (1.0 + 4.0 * height);
    if checkerboard_wf_with_sides > 0 && last_wall > 0.0 && random() < wall_share {
        let on_wall = vec2f(side * floor(spot.x * (last_wall + 1.0)), spot.y);
        spot = select(on_wall, on_wall.yx, random() < 0.5);
        lift = height * random();
        shade = checkerboard_wf_side_color;
    }
    color = clamp(shade, 0.0, 1.0);
    let q = w * vec3f(checkerboard_wf_size * (spot - 0.5), checkerboard_wf_size * lift + checkerboard_wf_position);
    return select(select(q.yzx, q.zxy, checkerboard_wf_axis == 1), q, checkerboard_wf_axis <= 0);
}
