// Wraps the plane into a rectangle and makes two turned copies of it, each with its own colour.
//! uses: own_color
//! ignores fields

override dc_dmodulus_x: f32 = 2.0;
override dc_dmodulus_y: f32 = 2.0;
override dc_dmodulus_angle: f32 = 45.0;
override dc_dmodulus_shiftx: f32 = 0.0;
override dc_dmodulus_shifty: f32 = 0.0;
override dc_dmodulus_color1: f32 = 0.0;
override dc_dmodulus_speed1: f32 = 0.0;
override dc_dmodulus_color2: f32 = 1.0;
override dc_dmodulus_speed2: f32 = 0.0;
override dc_dmodulus_square: i32 = 1;

fn wrapped_into(p: vec2f, half: vec2f) -> vec2f {
    let from_below = select(p, half - (half - p) % (2.0 * half), p < -half);
    return select(from_below, (p + half) % (2.0 * half) - half, p > half);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let half = vec2f(dc_dmodulus_x, dc_dmodulus_y);
    let legs = cis(radians(dc_dmodulus_angle));
    let first = random() < legs.x * legs.x;
    blend_own_color(
        select(dc_dmodulus_color2, dc_dmodulus_color1, first),
        select(dc_dmodulus_speed2, dc_dmodulus_speed1, first),
    );
    let turned = cmul(wrapped_into(p, half), conj(legs));
    let copy = select(legs.y * turned, legs.x * turned + conj(half), first);
    let shifted = copy + vec2f(dc_dmodulus_shiftx, dc_dmodulus_shifty);
    return w * select(shifted, wrapped_into(shifted, half), dc_dmodulus_square > 0);
}
