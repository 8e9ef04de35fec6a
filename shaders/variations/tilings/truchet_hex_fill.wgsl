// Bends the point onto a random arc of a hexagonal Truchet tiling, `n` copies to an arc. The tiles thin out over
// `spreadx` and `spready`, and `seed` turns some of them. `flipx` and `flipy` say whether those are mirrored too.
//! uses: exact hexagon_cells hexagon_truchet sine_hash space
//! ignores fields

override truchet_hex_fill_n: i32 = 3;
override truchet_hex_fill_flipx: i32 = 1;
override truchet_hex_fill_flipy: i32 = 1;
override truchet_hex_fill_spreadx: f32 = 1.0;
override truchet_hex_fill_spready: f32 = 1.0;
override truchet_hex_fill_seed: i32 = 13;

fn random_steps(spread: f32) -> f32 {
    return floor(negate_if(spread, random() < 0.5) * log(1.0 - random()));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let cell = vec2f(random_steps(truchet_hex_fill_spreadx), random_steps(truchet_hex_fill_spready));
    let steps = vec2f(2.0 * cell.x + negate_if(cell.y, random() < 0.5), cell.y);
    let turned = hexagon_is_turned(cell, steps, truchet_hex_fill_seed);
    // JWildfire mirrors where the switch is off, and the other programs where it is on.
    let mirrors = (vec2i(truchet_hex_fill_flipx, truchet_hex_fill_flipy) > vec2i(0)) != vec2(JWILDFIRE);
    let copies = 3.0 * f32(truchet_hex_fill_n);
    let place = PI / copies * select(p.xy, select(p.xy, -p.xy, mirrors), turned);

    // The copies form a ring. Each third of it is moved to go around a corner.
    let a = place.y + random_branch(copies, copies);
    let ring = select(1.0 + place.x, exp(place.x) / cosh(PI / copies), JWILDFIRE) * cis(a);
    let third = floor(3.0 * fract(angle(ring) / TAU));
    let arc = 0.5 * ring - cis((third + 0.5) * (TAU / 3.0));
    let centre = vec2f(0.5 * sqrt(3.0), 1.5) * steps;
    return vec3f(w * (centre + cmul(arc, cis(negate_if(PI / 6.0, turned)))), hexagon_truchet_z(p.z, w));
}
