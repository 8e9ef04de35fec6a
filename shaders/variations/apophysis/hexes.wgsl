// Cuts the plane into hexagons. Each is turned by `rotate` turns inside its outline and sized by `scale`, and `power`
// moves its points between centre and rim.

override hexes_cellsize: f32 = 1.0;
override hexes_power: f32 = 1.0;
override hexes_rotate: f32 = 0.166;
override hexes_scale: f32 = 1.0;

// The part of the way from the centre of a hexagon with corners at (±1, 0) to its rim.
fn hexes_part(ray: vec2f) -> f32 {
    let rise = abs(ray.y) / sqrt(3.0);
    return max(2.0 * rise, abs(ray.x) + rise) + TINY;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    // The centres form two rectangular grids, each in the other's gaps.
    let period = vec2f(3.0, sqrt(3.0));
    let spot = p.xy / hexes_cellsize;
    let even = spot - period * round(spot / period);
    let odd = spot - period * (floor(spot / period) + 0.5);
    let ray = select(odd, even, dot(even, even) < dot(odd, odd));

    let turned = cmul(ray, cis(-TAU * hexes_rotate));
    let before = hexes_part(ray);
    let after = hexes_part(turned);
    // The middle turns rigidly, and the outer part is fitted to the outline.
    let fit = mix(1.0 / before, 1.0 / after, clamp((max(before, after) - 0.5) / 0.3, 0.0, 1.0));
    let moved = hexes_cellsize * (spot - ray + hexes_scale * pow(before, hexes_power) * fit * turned);
    // Not even JWildfire's preserve_z carries z through.
    return vec3f(select(w * moved, vec2f(0.0), hexes_cellsize == 0.0), select(0.0, p.z, REPLACES));
}
