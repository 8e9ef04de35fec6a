// Draws a tiling of coloured pentagons, with or without dark borders.
//! uses: pattern dc_pattern exact sine_hash
//! ignores fields

override dc_pentatiles_zoom: f32 = 20.0;
override dc_pentatiles_border: i32 = 1;
override dc_pentatiles_width: f32 = 0.1;
override dc_pentatiles_ColorOnly: i32 = 0;
override dc_pentatiles_Gradient: i32 = 0;
override dc_pentatiles_scale_z: f32 = 0.0;
override dc_pentatiles_offset_z: f32 = 0.0;
override dc_pentatiles_reset_z: i32 = 1;

fn ink(gap: f32) -> f32 {
    return smoothstep(clamp(dc_pentatiles_width, 0.01, 0.25), 0.0, abs(gap));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_pentatiles_ColorOnly, 0.5);
    // The tiling repeats in squares of this half side, and is mirrored in their middle lines.
    let reach = sqrt(3.0);
    let high = 0.5 * (reach + 1.0);
    let low = reach - high;
    let place = at * clamp(dc_pentatiles_zoom, 1.0, 100.0) / (2.0 * reach);
    let offset = reach * (2.0 * fract(place) - 1.0);
    let q = abs(offset);
    let past_roof = dot(q - vec2f(0.0, high), vec2f(0.5, 0.5 * reach));
    let past_wall = dot(q - vec2f(low, 0.0), vec2f(-0.5 * reach, 0.5));
    let cell = vec2i(2.0 * floor(place) + select(vec2f(0.0), sign(offset), past_roof > 0.0));
    let tile = i32(past_roof <= 0.0) + 2 * i32(past_wall <= 0.0) + 4 + 8 * cell.x + 96 * cell.y;
    var rgb = 0.6 + 0.6 * cos(phase_angle(phase_of(tile, 1.0)) + vec3f(0.0, 23.0, 21.0));
    rgb *= 0.4 + 0.6 * phase_hash(phase_of(tile, 43.0), 1234.0);
    if dc_pentatiles_border >= 1 {
        let upright = ink(q.x) * step(high, q.y) + ink(reach - q.x) * step(q.y, low);
        let level = ink(q.y) * step(q.x, low) + ink(reach - q.y) * step(high, q.x);
        rgb *= 1.0 - upright - level - ink(past_roof) - ink(past_wall);
    }
    let grey = paint(rgb, dc_pentatiles_Gradient);
    return with_relief(p, w * at, grey * dc_pentatiles_scale_z + dc_pentatiles_offset_z, dc_pentatiles_reset_z);
}
