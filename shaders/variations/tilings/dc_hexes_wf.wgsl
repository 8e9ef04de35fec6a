// Cuts the plane into hexagons, turns and sizes each as `hexes` does, and colours it from centre to rim.

override dc_hexes_wf_cellsize: f32 = 1.0;
override dc_hexes_wf_power: f32 = 1.0;
override dc_hexes_wf_rotate: f32 = 0.166;
override dc_hexes_wf_scale: f32 = 1.0;
override dc_hexes_wf_color_scale: f32 = 0.5;
override dc_hexes_wf_color_offset: f32 = 0.0;

// The part of the way from the centre of a hexagon with corners at (±1, 0) to its rim.
fn part_to_rim(ray: vec2f) -> f32 {
    let rise = abs(ray.y) / sqrt(3.0);
    return max(2.0 * rise, abs(ray.x) + rise) + TINY;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let z = select(0.0, p.z, REPLACES);
    if dc_hexes_wf_cellsize == 0.0 {
        return vec3f(0.0, 0.0, z);
    }
    // The centres form two rectangular grids, each in the other's gaps.
    let period = vec2f(3.0, sqrt(3.0));
    let spot = p.xy / dc_hexes_wf_cellsize;
    let even = spot - period * round(spot / period);
    let odd = spot - period * (floor(spot / period) + 0.5);
    let ray = select(odd, even, dot(even, even) < dot(odd, odd));

    let turned = cmul(ray, cis(-TAU * dc_hexes_wf_rotate));
    let before = part_to_rim(ray);
    let after = part_to_rim(turned);
    let part = max(before, after);
    color = saturate(part * dc_hexes_wf_color_scale + dc_hexes_wf_color_offset);
    // The middle turns rigidly, and the outer part is fitted to the outline.
    let fit = mix(1.0 / before, 1.0 / after, saturate((part - 0.5) / 0.3));
    let stretch = dc_hexes_wf_scale * pow(before, dc_hexes_wf_power) * fit;
    return vec3f(w * dc_hexes_wf_cellsize * (spot - ray + stretch * turned), z);
}
