// Ignores the point and fills a square, less a Truchet pattern whose bands widen to the right and split in two towards
// the top. `invert` keeps the bands, and `randomize` chooses another pattern. It replaces earlier variations.
//! uses: discard_sum exact
//! ignores fields

override truchetflow_randomize: f32 = 0.0;
override truchetflow_zoom: f32 = 5.0;
override truchetflow_invert: i32 = 0;

// JWildfire's hash of a tile is the fraction of a product near 7000, whose factors have six decimals. It is worked out
// in whole numbers, since f32 would lose it.
fn is_mirrored(tile: vec2i) -> bool {
    let thousandths = (tile % 1000 + 1000) * vec2i(234, 923) % 1000;
    let stirred = thousandths * (thousandths + 42340);
    let millionths = 1000 * thousandths + stirred.x + stirred.y;
    let high = millionths / 10000;
    let low = millionths % 10000;
    let carry = (high.x * low.y + high.y * low.x + low.x * low.y / 10000) / 10000;
    return (high.x * high.y + carry) % 10000 >= 5000;
}

// The distance from the nearer of the two arcs of the tile that a point of the square lies on.
fn arc_distance(spot: vec2f) -> f32 {
    let seed = trunc(truchetflow_randomize);
    let shift = -seed * sin(180.0 * seed / exact_pi());
    let place = clamp(truchetflow_zoom, 0.1, 50.0) * spot + fract(shift);
    let mirrored = is_mirrored(vec2i(floor(place) + floor(shift) % 1000.0));
    let within = (fract(place) - 0.5) * vec2f(negate_if(1.0, mirrored), 1.0);
    return abs(length(within - negate_if(0.5, within.x + within.y < -0.001)) - 0.5);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let share = vec2f(random(), random());
    let spot = share - 0.5;
    let split = pow(0.5 * share.y, 1.5) - 0.03;
    var gap = arc_distance(spot);
    for (var i = 0; i < 3; i++) {
        gap = abs(gap - split);
    }
    let outward = abs(spot.x) + abs(spot.y);
    hidden = (gap < 0.02 + 0.1 * share.x + 0.2 * outward * outward) == (truchetflow_invert <= 0);
    return discarding_sum(true, p, w * select(spot, vec2f(-0.5), hidden));
}
