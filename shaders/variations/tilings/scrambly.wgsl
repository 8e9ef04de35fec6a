// Cuts a square of side `cellsize` into `l` by `l` tiles and shuffles them, all together or `byrows`. A `seed` up to
// 50 only shifts them along.

override scrambly_l: i32 = 3;
override scrambly_seed: i32 = 51;
override scrambly_byrows: i32 = 0;
override scrambly_cellsize: f32 = 0.1;

// The generator that defines the shuffle of a seed.
fn next_number(number: i32, seed: i32) -> i32 {
    let stepped = number * 1103515245 + 12345;
    let swapped = (stepped & ~0xffff) | ((stepped & 0xff) << 8u) | ((stepped >> 8u) & 0xff);
    return abs(select(swapped ^ seed, swapped - seed, (swapped & 4) != 0));
}

// Where each tile goes, by Sattolo's shuffle of each row or of the whole. All of it is known when the code is compiled.
fn shuffled(side: i32) -> array<i32, 625> {
    var places: array<i32, 625>;
    for (var row = 0; row < side; row++) {
        for (var column = 0; column < side; column++) {
            places[row * side + column] = row * side + column;
        }
    }
    let by_rows = scrambly_byrows != 0;
    var number = 1;
    for (var row = 0; row < side; row++) {
        number = select(number, 1, by_rows);
        let end = side * select(side, row + 1, by_rows);
        for (var column = 0; column < side; column++) {
            let tile = row * side + column;
            number = next_number(number, scrambly_seed + select(0, row, by_rows));
            let other = min(tile + 1 + number % max(end - tile - 1, 1), end - 1);
            let held = places[tile];
            places[tile] = places[other];
            places[other] = held;
        }
    }
    return places;
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let side = clamp(abs(scrambly_l), 3, 25);
    let count = f32(side);
    let size = max(scrambly_cellsize, 1e-20) / count;
    let cell = floor(p / size + 0.5 * count);
    let inside = all(cell >= vec2f(0.0)) && all(cell < vec2f(count));
    let tile = i32(select(0.0, cell.x + count * cell.y, inside));
    var place = (tile + scrambly_seed + 1) % (side * side);
    if scrambly_seed < 0 || scrambly_seed > 50 {
        place = shuffled(side)[tile];
    }
    return w * select(p, p + size * (vec2f(vec2i(place % side, place / side)) - cell), inside);
}
