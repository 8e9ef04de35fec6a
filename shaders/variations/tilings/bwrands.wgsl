// A grid of bubbles, loonies and flowers, each with a size and a turn of its own.

override bwrands_cellsize: f32 = 1.0;
override bwrands_space: f32 = 0.0;
override bwrands_gain: f32 = 1.25;
override bwrands_inner_twist: f32 = 0.0;
override bwrands_outer_twist: f32 = 0.0;
override bwrands_seed: i32 = 3210;
override bwrands_rrot: f32 = 1.0;
override bwrands_rmin: f32 = 0.25;
override bwrands_loonie_chance: f32 = 0.5;
override bwrands_petals_chance: f32 = 0.5;
override bwrands_minpetals: f32 = 3.0; //! rounded
override bwrands_maxpetals: f32 = 20.0; //! rounded

// Each of two 16-bit numbers keeps the bits in `mask` and takes the rest from the other.
fn trade_bits(pair: vec2i, mask: i32) -> vec2i {
    return (pair & vec2i(mask)) | (pair.yx & vec2i(0xffff ^ mask));
}

// Four numbers of 16 bits, for the size, the turn, the kind and the petals of a cell.
fn cell_traits(cell: vec2i) -> vec4i {
    let masked = cell ^ vec2i(0xb641, 0x9d81);
    let salt = (masked.x * masked.y + bwrands_seed) & 0xffff;
    let traded = trade_bits(masked, 0x5a5a);
    let joined = (vec2i(traded.x, salt) << vec2u(8u)) ^ (vec2i(salt, traded.y) >> vec2u(8u));
    let first = trade_bits(joined, 0xaaaa);
    return vec4i(first, ((857 * first - 4) & vec2i(0xff00)) | ((8 - 977 * first.yx) & vec2i(0xff)));
}

// The factor by which a point of a flower moves: inwards, or else out to the edge of a petal.
fn flower_scale(q: vec2f, petals: f32, rim: f32) -> f32 {
    let fullness = abs(2.0 * fract(petals * (angle(q) / TAU + 0.5)) - 1.0);
    let r = length(q);
    return select(rim / r - 1.0 + fullness, 1.1 * fullness * (1.0 - r), random() < 0.5 * fullness + 0.25);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let cell = floor(p / bwrands_cellsize);
    let centre = (cell + 0.5) * bwrands_cellsize;
    let q = p - centre;
    let square = dot(q, q);
    let traits = cell_traits(vec2i(cell));
    let draws = vec3f(traits.xyz) / 65535.0;
    let area = mix(clamp(bwrands_rmin, 0.0, 1.0), 1.0, draws.x);
    let radius = 0.5 * bwrands_cellsize / (1.0 + bwrands_space * bwrands_space);
    let rim_squared = area * radius * radius;
    if bwrands_cellsize == 0.0 || square > rim_squared {
        return w * p;
    }

    let past_loonies = draws.z - clamp(bwrands_loonie_chance, 0.0, 1.0);
    var scale: f32;
    var twist_rate = 1.0;
    if past_loonies < 0.0 {
        scale = sqrt(rim_squared / square - 1.0);
    } else if past_loonies > 0.0 && past_loonies < clamp(bwrands_petals_chance, 0.0, 1.0) {
        let ends = clamp(vec2i(round(vec2f(bwrands_minpetals, bwrands_maxpetals))), vec2i(1), vec2i(1000));
        let petals = min(ends.x, ends.y) + (traits.w >> 3u) % (abs(ends.x - ends.y) + 1);
        scale = flower_scale(q, f32(petals), sqrt(rim_squared));
    } else {
        let zoom = bwrands_gain * bwrands_gain / radius + 1e-6;
        let edge = zoom * radius;
        let widest = select(4.0 * edge / (edge * edge + 4.0), 1.0, edge > 2.0);
        scale = edge / widest / (1.0 + 0.25 * zoom * zoom * square / area);
        twist_rate = sqrt(area);
    }
    let outwardness = twist_rate * scale * scale * square / (radius * radius);
    let twist = mix(bwrands_inner_twist, bwrands_outer_twist, outwardness);
    return w * (centre + scale * cmul(q, cis(-twist - TAU * clamp(bwrands_rrot, 0.0, 1.0) * draws.y)));
}
