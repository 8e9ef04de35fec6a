// Draws a grid of half squares, turned in a pattern that repeats after two rows and two columns.
//! uses: strokes
//! text: string
//! table: tile_turns

override triantruchet_seed: i32 = 10000;
override triantruchet_Size: f32 = 2.0;
override triantruchet_TilesPerRow: f32 = 10.0;
override triantruchet_TilesPerColumn: f32 = 10.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let counts = floor(clamp(vec2f(triantruchet_TilesPerRow, triantruchet_TilesPerColumn), vec2f(2.0), vec2f(600.0)));
    let tile = vec2f(random_below(counts.x), random_below(counts.y));
    let quarters = table_number((i32(tile.x) & 1) + 2 * (i32(tile.y) & 1));
    let inside = cmul(in_triangle(vec2f(-0.5), vec2f(-0.5, 0.5), vec2f(0.5)), cis(-0.5 * PI * quarters));
    color = (tile.x / counts.x + tile.y) / counts.y;
    return w * clamp(triantruchet_Size, 0.0, 10.0) / counts.x * (tile + 0.5 + inside - 0.5 * counts);
}
