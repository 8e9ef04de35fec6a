// Smears blocks of the plane, `width` to a unit, into streaks of random lengths up to `len`, towards `angle` degrees.
// It gives only the smear, so use it beside linear. With `enable_dc` the colour follows the streak.
//! ignores fields

override pixel_flow_angle: f32 = 90.0;
override pixel_flow_len: f32 = 0.1;
override pixel_flow_width: f32 = 200.0;
override pixel_flow_seed: i32 = 42;
override pixel_flow_enable_dc: i32 = 0;

// Thomas Wang's integer hash, onto [0, 1].
fn block_noise(number: i32) -> f32 {
    let spread = 9 * (number ^ 61 ^ (number >> 16u));
    let mixed = 0x27d4eb2d * (spread ^ (spread >> 4u));
    return f32(mixed ^ (mixed >> 15u)) / 2147483648.0;
}

// The number of a coordinate's block, moved by up to 2 so that the blocks are uneven.
fn block_at(x: f32) -> i32 {
    let block = i32(floor(pixel_flow_width * x));
    let jitter = 2.0 - 4.0 * block_noise(block * pixel_flow_seed + 1);
    // JWildfire rounds the sum towards 0, and Fractorium the jitter alone.
    let below = block + i32(floor(jitter));
    return select(block + i32(jitter), below + i32(below < 0), JWILDFIRE);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let column = block_at(p.x);
    let row = block_at(p.y);
    let other = select((2 * column + row * pixel_flow_seed) / 2, column + row * pixel_flow_seed / 2, JWILDFIRE);
    let streak = 0.5 * (block_noise(row - column * pixel_flow_seed) + block_noise(other));
    let along = random();
    if pixel_flow_enable_dc > 0 {
        color = along;
    }
    return w * pixel_flow_len * streak * (along * along) * (along * along) * cis(radians(pixel_flow_angle));
}
