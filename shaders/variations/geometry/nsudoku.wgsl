// Draws nine by nine nests of polygons. The colours of each layer solve a sudoku.
//! uses: strokes
//! ignores fields

override nsudoku_Level: f32 = 5.0;
override nsudoku_thickness: f32 = 0.5;
override nsudoku_size: f32 = 0.5;
override nsudoku_angle: f32 = 0.0;
override nsudoku_type: f32 = 4.0;

// JWildfire makes a new board for each render. This is one such board.
const BOARD = array<f32, 81>(
    4.0, 1.0, 3.0, 5.0, 9.0, 7.0, 8.0, 6.0, 2.0,
    2.0, 5.0, 6.0, 3.0, 1.0, 8.0, 7.0, 9.0, 4.0,
    8.0, 9.0, 7.0, 2.0, 6.0, 4.0, 1.0, 5.0, 3.0,
    5.0, 7.0, 9.0, 8.0, 3.0, 6.0, 2.0, 4.0, 1.0,
    3.0, 8.0, 2.0, 4.0, 5.0, 1.0, 9.0, 7.0, 6.0,
    6.0, 4.0, 1.0, 9.0, 7.0, 2.0, 5.0, 3.0, 8.0,
    7.0, 3.0, 8.0, 1.0, 4.0, 9.0, 6.0, 2.0, 5.0,
    1.0, 6.0, 4.0, 7.0, 2.0, 5.0, 3.0, 8.0, 9.0,
    9.0, 2.0, 5.0, 6.0, 8.0, 3.0, 4.0, 1.0, 7.0,
);

fn variation(p: vec2f, w: f32) -> vec2f {
    let layers = floor(clamp(nsudoku_Level, 1.0, 9.0));
    let layer = random_below(layers);
    let cell = vec2f(random_below(9.0), random_below(9.0));
    // Each layer has the rows in another order, so that a nest has no colour twice.
    let row = 3 * ((i32(cell.y) / 3 + i32(layer)) % 3) + (i32(cell.y) + i32(layer) / 3) % 3;
    color = BOARD[9 * row + i32(cell.x)] / 9.0;
    let hole = select(1.0 - saturate(nsudoku_thickness), 0.0, layer == 0.0);
    let inside = cmul(in_polygon(floor(clamp(nsudoku_type, 3.0, 6.0)), hole), cis(-radians(nsudoku_angle)));
    return w * ((cell + clamp(nsudoku_size, 0.3, 1.0) * (layer + 1.0) / layers * inside) / 9.0 - 0.5);
}
