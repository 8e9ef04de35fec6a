// Two opposite kaleidoscope maps at random, each with its own colour. The size of the weight does not matter.
//! uses: own_color
//! ignores fields

override dc_kaleidotile_pull: f32 = -1.5;
override dc_kaleidotile_rotate: f32 = 0.0;
override dc_kaleidotile_line_up: f32 = 1.0;
override dc_kaleidotile_x: f32 = 0.0;
override dc_kaleidotile_y: f32 = 0.0;
override dc_kaleidotile_color1: f32 = 0.0;
override dc_kaleidotile_speed1: f32 = 0.0;
override dc_kaleidotile_color2: f32 = 1.0;
override dc_kaleidotile_speed2: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let first = random() < 0.5;
    blend_own_color(
        select(dc_kaleidotile_color2, dc_kaleidotile_color1, first),
        select(dc_kaleidotile_speed2, dc_kaleidotile_speed1, first),
    );
    // The angle is 45 radians, not degrees.
    let turn = 0.831 * cis(45.0);
    let gap = dc_kaleidotile_pull + dc_kaleidotile_line_up;
    let offset = vec2f(dc_kaleidotile_line_up + dc_kaleidotile_x, select(-gap, gap + dc_kaleidotile_y, p.y > 0.0));
    let either_way = dc_kaleidotile_rotate * turn.x * p + offset;
    return turn.y * vec2f(-p.y, p.x) + select(-either_way, either_way, first);
}
