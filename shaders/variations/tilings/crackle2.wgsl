// Draws a net of cracks: a line from a random knot in the point's unit square to that of a neighbouring square.
// `cellsize` spaces the squares, and so straightens the net. The size of the weight does not matter.
//! uses: exact sine_hash grid_hash

override crackle2_cellsize: f32 = 1.0;

// The two coordinates of a knot are hashed with these seeds, as in Fractorium.
const SEEDS = vec2f(34554.0, 34561.0);

fn knot(cell: vec2f) -> vec2f {
    let x = grid_hash(cell, 1.0, vec2f(0.0), SEEDS.x);
    let y = grid_hash(vec2f(cell.y, 3.0 * cell.x), 1.0, vec2f(0.0), SEEDS.y);
    return max(crackle2_cellsize, 1e-4) * cell + vec2f(x, y);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let cell = floor(p);
    let hop = vec2f(negate_if(1.0, random() < 0.5), 0.0);
    let neighbour = cell + select(hop, hop.yx, random() < 0.5);
    return mix(knot(cell), knot(neighbour), random());
}
