// Draws a square that is cut into quarters again and again, lighter where the pieces are smaller.
//! uses: pattern dc_pattern exact sine_hash
//! ignores fields

override dc_quadtree_zoom: f32 = 1.0;
override dc_quadtree_seed: f32 = 10000.0;
override dc_quadtree_time: f32 = 0.0;
override dc_quadtree_width: f32 = 1000.0;
override dc_quadtree_levels: i32 = 30;
override dc_quadtree_ColorOnly: i32 = 0;
override dc_quadtree_Gradient: i32 = 0;
override dc_quadtree_scale_z: f32 = 0.0;
override dc_quadtree_offset_z: f32 = 0.0;
override dc_quadtree_reset_z: i32 = 1;

fn stays_whole(square: i32) -> bool {
    let time = phase_of(1, dc_quadtree_time);
    let slow = phase_angle(phase_of(square, 1.0) + time);
    let middle = phase_angle(phase_of(square, decimal(2.17)) - time);
    let fast = phase_angle(phase_of(square, decimal(5.7)) + time);
    return sin(slow) * sin(middle) * sin(fast) > 0.4;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_quadtree_ColorOnly, 0.5);
    let finest = clamp(dc_quadtree_width, 100.0, 1000.0);
    var q = at / clamp(dc_quadtree_zoom, 0.1, 50.0) + 0.5;
    var square = 1;
    var level = 0.0;
    for (var depth = 0; depth < clamp(dc_quadtree_levels, 1, 10); depth++) {
        let scale = exp2(f32(depth));
        if 0.5 - max(abs(q.x - 0.5), abs(q.y - 0.5)) < 0.3 * scale / finest {
            level -= 1.0;
            break;
        }
        if stays_whole(square) || 2.0 * scale > finest {
            break;
        }
        let quarter = step(vec2f(0.5), q);
        square = 4 * square + i32(2.0 * quarter.y + quarter.x);
        q = 2.0 * q - quarter;
        level += 0.13;
    }
    let grey = paint(vec3f(level), dc_quadtree_Gradient);
    return with_relief(p, w * at, grey * dc_quadtree_scale_z + dc_quadtree_offset_z, dc_quadtree_reset_z);
}
