// Ignores the point and draws a board of Truchet tiles, each with two quarter circles that `seed` turns.
//! uses: java_random
//! ignores fields

override arctruchet_seed: i32 = 10000;
override arctruchet_thickness: f32 = 0.025;
override arctruchet_TilesPerRow: f32 = 10.0;
override arctruchet_TilesPerColumn: f32 = 10.0;

const RADIUS = 0.25;

fn variation(p: vec2f, w: f32) -> vec2f {
    let board = floor(clamp(vec2f(arctruchet_TilesPerRow, arctruchet_TilesPerColumn), vec2f(1.0), vec2f(100.0)));
    let tile = floor(board * vec2f(random(), random()));
    // Each tile has two steps of the seed's sequence, and the first two are unused.
    let steps = 2 * i32(tile.x * board.y + tile.y) + 2;
    var state = java_skipped(java_seeded(clamp(arctruchet_seed, 0, 100000)), u32(steps), 15);
    let turned = (java_bits(&state, 2u) & 1u) == 1u;

    let thickness = clamp(arctruchet_thickness, 0.0, 1.0);
    let outer = RADIUS + thickness;
    let reach = outer - random() * thickness * (outer + RADIUS) / outer;
    let arc = reach * cis(0.5 * PI * random()) - RADIUS;
    let within = select(arc, -arc, random() < 0.5);
    return w * (select(within, conj(within.yx), turned) + RADIUS * (2.0 * tile + 1.0 - board));
}
