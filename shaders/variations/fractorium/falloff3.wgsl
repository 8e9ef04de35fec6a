// A blur that grows with the distance from a centre, round or (`blur_shape` 1) square, and can blur the colour too.
// `blur_type` 0 moves points along curls, 1 in radius, longitude and latitude, and 2 to the corners of a box.
//! uses: space falloff

override falloff3_blur_type: i32 = 0;
override falloff3_blur_shape: i32 = 0;
override falloff3_blur_strength: f32 = 1.0;
override falloff3_min_distance: f32 = 0.5;
override falloff3_invert_distance: i32 = 0;
override falloff3_mul_x: f32 = 1.0;
override falloff3_mul_y: f32 = 1.0;
override falloff3_mul_z: f32 = 0.0;
override falloff3_mul_c: f32 = 0.0;
override falloff3_center_x: f32 = 0.0;
override falloff3_center_y: f32 = 0.0;
override falloff3_center_z: f32 = 0.0;
override falloff3_alpha: f32 = 0.0;

const EULER = 2.718281828459045;

fn compressed(x: f32) -> f32 {
    return select(0.25 * (log(x) + 1.0 + EULER), 0.0, x == 0.0);
}

// One axis of the box: the draw, from [-1/2, 1/2), is pushed away from 0.
fn to_corner(gain: f32, draw: f32) -> f32 {
    return compressed(gain) / EULER * negate_if(1.0 + log(1.0 + abs(draw)), draw < 0.0);
}

// JWildfire forgets the colour that pre_falloff3 gives.
fn blur_color(by: f32) {
    if !(JWILDFIRE && PRE && REPLACES) {
        shift_color(by);
    }
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let apart = abs(p - vec3f(falloff3_center_x, falloff3_center_y, falloff3_center_z));
    let reach = select(max(apart.x, max(apart.y, apart.z)), length(apart), falloff3_blur_shape == 0);
    let amount = falloff_amount(reach, falloff3_invert_distance != 0, falloff3_min_distance, falloff3_blur_strength);
    let gain = vec3f(falloff3_mul_x, falloff3_mul_y, falloff3_mul_z);
    let draw = random_in_cube() - 0.5;
    let tint = random() - 0.5;

    if falloff3_blur_type >= 2 {
        let size = mix(amount, compressed(amount), falloff3_alpha);
        blur_color(size * to_corner(falloff3_mul_c, tint));
        return w * (p + size * vec3f(to_corner(gain.x, draw.x), to_corner(gain.y, draw.y), to_corner(gain.z, draw.z)));
    }
    blur_color(falloff3_mul_c * amount * tint);
    if falloff3_blur_type == 1 {
        let spin = select(0.0, falloff3_alpha * inverseSqrt(0.04 * falloff3_blur_strength + TINY), JWILDFIRE);
        let change = amount * (gain + vec3f(0.0, spin, 0.0)) * draw;
        return w * (length(p) + change.x) * deflect(p, change.yz);
    }
    return w * (p + gain * curled_step(amount * draw));
}
