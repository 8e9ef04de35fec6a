// Draws grey noise that goes from squares to Voronoi cells with `deltaX`, and from crisp to soft with `deltaY`.
//! uses: pattern dc_pattern exact sine_hash
//! ignores fields

override dc_voronoise_zoom: f32 = 8.0;
override dc_voronoise_deltaX: f32 = 0.5;
override dc_voronoise_deltaY: f32 = 0.5;
override dc_voronoise_ColorOnly: i32 = 0;
override dc_voronoise_Gradient: i32 = 0;
override dc_voronoise_scale_z: f32 = 0.0;
override dc_voronoise_offset_z: f32 = 0.0;
override dc_voronoise_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_voronoise_ColorOnly, 0.5);
    let place = at * dc_voronoise_zoom;
    let sharpness = 1.0 + 63.0 * pow(1.0 - saturate(dc_voronoise_deltaY), 4.0);
    let scale = exact(43758.0, 0.5453);
    // The weights are kept as shares of the largest so far, since they can all be too small for f32.
    var largest = -1e30;
    var total = vec2f(0.0);
    for (var i = 0; i < 25; i++) {
        let neighbour = vec2i(i % 5, i / 5) - 2;
        let cell = vec2i(floor(place)) + neighbour;
        let across = cell_hash(cell, decimals(127.1, 311.7), scale);
        let down = cell_hash(cell, decimals(269.5, 183.3), scale);
        let site = vec2f(neighbour) + saturate(dc_voronoise_deltaX) * vec2f(across, down);
        let strength = sharpness * log2(max(smoothstep(1.414, 0.0, distance(site, fract(place))), TINY));
        let top = max(largest, strength);
        let shade = cell_hash(cell, decimals(419.2, 371.9), scale);
        total = total * exp2(largest - top) + vec2f(shade, 1.0) * exp2(strength - top);
        largest = top;
    }
    let grey = paint(vec3f(total.x / total.y), dc_voronoise_Gradient);
    return with_relief(p, w * at, grey * dc_voronoise_scale_z + dc_voronoise_offset_z, dc_voronoise_reset_z);
}
