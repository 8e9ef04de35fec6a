// Draws black and white Truchet tiles: a maze, arcs or triangles.
//! uses: pattern dc_pattern exact sine_hash
//! ignores fields

override dc_truchet_type: i32 = 0;
override dc_truchet_zoom: f32 = 10.0;
override dc_truchet_ColorOnly: i32 = 0;
override dc_truchet_Gradient: i32 = 0;
override dc_truchet_scale_z: f32 = 0.0;
override dc_truchet_offset_z: f32 = 0.0;
override dc_truchet_reset_z: i32 = 1;

fn on_arc(q: vec2f) -> f32 {
    return f32(length(q) > 0.4 && length(q) <= 0.6);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_truchet_ColorOnly, 0.5);
    let place = at * dc_truchet_zoom;
    let choice = fract(2.0 * cell_hash(vec2i(floor(place)), decimals(12.9898, 78.233), exact(43758.0, 0.5453123)));
    let mirrored = vec2(choice > 0.5, choice > 0.75 || (choice > 0.25 && choice <= 0.5));
    let q = select(fract(place), 1.0 - fract(place), mirrored);
    var level = step(q.x, q.y);
    if dc_truchet_type <= 0 {
        level = smoothstep(0.3, 0.0, abs(q.y - q.x));
    } else if dc_truchet_type == 1 {
        level = on_arc(q) + on_arc(q - 1.0);
    }
    let grey = paint(vec3f(level), dc_truchet_Gradient);
    return with_relief(p, w * at, grey * dc_truchet_scale_z + dc_truchet_offset_z, dc_truchet_reset_z);
}
