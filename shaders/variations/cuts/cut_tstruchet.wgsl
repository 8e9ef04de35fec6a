// Cuts out Truchet tiles of two sizes, with round or faceted arcs.
//! uses: discard_sum stencil exact far_cells java_random seed_offset wide_fraction
//! ignores fields

override cut_tstruchet_seed: f32 = 1000.0;
override cut_tstruchet_mode: i32 = 1;
override cut_tstruchet_shape: i32 = 0;
override cut_tstruchet_levels: i32 = 0;
override cut_tstruchet_arcs: i32 = 0;
override cut_tstruchet_zoom: f32 = 5.0;
override cut_tstruchet_invert: i32 = 0;

// One radian as a wide fraction of a turn.
const RADIAN = vec2u(0x28be60dbu, 0x9391054au);

// A cell's random number. Three choices are drawn from it, which takes more digits than f32 has.
fn tile_hash(cell: vec2i) -> vec2u {
    let count = 57 * cell.x + 27 * cell.y;
    let turns = wide_multiple(bitcast<u32>(abs(count)), RADIAN);
    return select(wide_sine_hash(select(turns, wide_negate(turns), count < 0), 32768.0), vec2u(0u), count == 0);
}

fn share_of(word: u32) -> f32 {
    return f32(bitcast<i32>(word >> 8u)) / 16777216.0;
}

fn octagon_size(q: vec2f) -> f32 {
    return max(max(q.x, q.y), 0.7071 * (q.x + q.y));
}

// The size of the circle, or the polygon of 8, 12 or 16 sides, through p.
fn ring_size(p: vec2f) -> f32 {
    let q = abs(p);
    switch clamp(cut_tstruchet_shape, 0, 3) {
        case 0: { return length(q); }
        case 1: { return octagon_size(q); }
        case 2: { return max(max(q.x, q.y), max(dot(q, cis(PI / 6.0)), dot(q, cis(PI / 3.0)))); }
        default: { return max(octagon_size(q), octagon_size(cmul(q, cis(PI / 8.0)))); }
    }
}

// The distance from a tile's bands, in widths of the tile.
fn band_distance(within: vec2f, choice: f32, swapped: bool) -> f32 {
    let q = vec2f(within.x - 0.5, negate_if(within.y - 0.5, choice >= 0.5));
    var second = abs(ring_size(q + 0.5) - 0.5);
    if cut_tstruchet_arcs <= 0 && fract(57.53 * choice + 0.47) < 0.35 {
        second = min(ring_size(q + vec2f(0.5, 0.0)), ring_size(q + vec2f(0.0, 0.5)));
    }
    let bands = min(abs(ring_size(q - 0.5) - 0.5), second) - 1.0 / 6.0;
    return min(negate_if(bands, swapped), ring_size(abs(q) - 0.5) - 1.0 / 6.0);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = corner_probe(p, cut_tstruchet_mode);
    let large = subdivided(place_at(cut_tstruchet_zoom * at, seed_offset(cut_tstruchet_seed)), 2);
    let small = subdivided(large, 2);
    let hash = tile_hash(large.cell).x;
    let splits = share_of(8u * hash) >= select(0.35, 0.5, cut_tstruchet_levels > 0);
    let choice = fract(27.63 * share_of(select(hash, tile_hash(small.cell).x, splits)));
    let width = select(0.5, 0.25, splits);
    let beyond = width * band_distance(select(large.within, small.within, splits), choice, splits) - 0.01;

    let softness = 0.01 * sqrt(width);
    let shine = max(0.75 - 10.0 * beyond, 0.0) * clamp(1.0 - sin(6.283 * 18.0 * beyond), 0.0, 1.25);
    let body = fade_out(beyond + 0.015, softness) * (1.0 - fade_out(abs(beyond + 0.12) - 0.02, softness));
    return corner_cut(p, w, at, cut_tstruchet_mode, shine * body > 0.3, cut_tstruchet_invert);
}
