// Draws a white fractal tree that sways with time.
//! uses: pattern dc_pattern
//! ignores fields

override dc_tree_levels: i32 = 20;
override dc_tree_thicknes: f32 = 1000.0;
override dc_tree_style: f32 = 50.0;
override dc_tree_shift: f32 = 1.5;
override dc_tree_seed: f32 = 10000.0;
override dc_tree_time: f32 = 0.0;
override dc_tree_zoom: f32 = 4.0;
override dc_tree_ColorOnly: i32 = 0;
override dc_tree_Gradient: i32 = 0;
override dc_tree_scale_z: f32 = 0.0;
override dc_tree_offset_z: f32 = 0.0;
override dc_tree_reset_z: i32 = 1;

fn bent(q: vec2f, a: f32) -> vec2f {
    return length(q) * cis(diamond_angle(q) + a);
}

// How far a branch, which runs from the origin to (0, 1), waves to the side.
fn waver(along: f32) -> f32 {
    let swing = (0.14 + 0.1 * sin(0.1 * dc_tree_time)) * smoothstep(1.0, 0.0, abs(2.0 * along - 1.0));
    return swing * sin(3.14159 * (along - 4.0 * dc_tree_time));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_tree_ColorOnly, 0.5);
    let time = dc_tree_time;
    let sway = 0.3 * sin(2.0 * time) + 0.15 * sin(4.53 * time) + 0.03 * cos(12.2 * time);
    let spread = 1.0 + 0.1 * sin(0.4 * time) + 0.05 * sin(0.554 * time);
    let thinness = trunc(clamp(dc_tree_thicknes, -1500.0, 1500.0));
    var q = at * dc_tree_zoom + vec2f(0.0, clamp(dc_tree_shift, -100.0, 100.0));
    var gap = 1e9;
    var light = 0.0;
    for (var i = 1; i < min(dc_tree_levels, 25); i++) {
        q = bent(q, sway);
        let along = saturate(q.y);
        q.x += waver(along);
        gap = min(gap, (1.0 + 0.5 * along) * distance(q, vec2f(0.0, along)));
        light += sin(clamp(dc_tree_style, 1.0, 100.0) * exp(-thinness * gap * gap));
        let scale = 1.4 + 0.1 * sin(time) + 0.05 * sin(0.2455 * time) * f32(i);
        q = bent(scale * vec2f(abs(q.x), q.y - 1.0), spread + 0.5 * sin(0.553 * time) * sin(sin(time) * f32(i)));
    }
    let grey = paint(vec3f(light), dc_tree_Gradient);
    return with_relief(p, w * at, grey * dc_tree_scale_z + dc_tree_offset_z, dc_tree_reset_z);
}
