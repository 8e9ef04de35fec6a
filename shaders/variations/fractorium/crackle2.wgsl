// A net of lines: each unit square has a knot, and the point lands between its square's knot and a neighbour's.
// The weight has no effect.
//! differs: Its hash is at the limit of f32, so knots lie slightly off those of Fractorium in double precision.

override crackle2_cellsize: f32 = 1.0;

// fract(43758.5453 sin(12.9898 x + 78.233 y + seed)). The angle is summed in 2⁻³² turns, since f32 would lose it.
fn crackle2_hash(x: i32, y: i32, seed: i32) -> f32 {
    let turns = x * 0x11408759 + y * 0x737fca1c + seed;
    return fract(43758.5453 * sin(f32(turns) * (TAU / 4294967296.0)));
}

fn crackle2_knot(square: vec2i) -> vec2f {
    let x = crackle2_hash(square.x, square.y, 0x709d85ac);
    let y = crackle2_hash(square.y, 3 * square.x, -0x722dd453);
    return crackle2_cellsize * vec2f(square) + vec2f(x, y);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = vec2i(floor(p));
    let way = select(1, -1, random() < 0.5);
    let hop = select(vec2i(way, 0), vec2i(0, way), random() < 0.5);
    return mix(crackle2_knot(square), crackle2_knot(square + hop), random());
}
