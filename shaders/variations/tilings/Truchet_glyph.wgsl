// Engraves Truchet tiles within a grid of diamonds, `amp` apart: there the points off the arcs are mirrored through the
// origin. The weight sets the size of the arcs' pattern.
//! uses: exact truchet_arcs wide_fraction

override Truchet_glyph_exponent: f32 = 2.0;
override Truchet_glyph_arc_width: f32 = 0.5;
override Truchet_glyph_amp: f32 = 6.0;
override Truchet_glyph_max: f32 = 0.9;
override Truchet_glyph_angle: f32 = 45.0;
override Truchet_glyph_seed: f32 = 1.0;

// A sine hash is the start of Truchet's generator. That magnifies it so much that 40 bits of the sine count.
fn is_flipped(tile: vec2u) -> bool {
    let rates = vec3f(decimals(12.9898, 78.233), Truchet_glyph_seed) / (2.0 * exact_pi());
    let from_tile = wide_add(wide_multiple(tile.x, wide(rates.x)), wide_multiple(tile.y, wide(rates.y)));
    let start = wide_sine_hash(wide_add(from_tile, wide(rates.z)), exact(43758.0, 0.5453));
    let is_odd = ((full_product(start.x, MULTIPLIER).x + INCREMENT) & 1u) == 1u;
    return Truchet_glyph_seed == 1.0 || (Truchet_glyph_seed != 0.0 && is_odd);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let exponent = clamp(Truchet_glyph_exponent, 0.001, 2.0);
    let within = fract(p / w);
    let radii = arc_radii(within, is_flipped(vec2u(abs(p) + 0.5)), exponent);
    let on_arc = on_arcs(radii, clamp(Truchet_glyph_arc_width, 0.001, 1.0), exponent);
    let engraved = 2.0 * (f32(on_arc.x) + f32(on_arc.y)) * (within + floor(p)) - p;

    let spacing = max(Truchet_glyph_amp, EPSILON);
    let in_diamond = abs(cmul(fract(p / spacing) - 0.5, cis(-radians(Truchet_glyph_angle))));
    return select(p, engraved, in_diamond.x + in_diamond.y < 0.5 * Truchet_glyph_max);
}
