// Turns the point about the origin by `angle` degrees.

override rotate_angle: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * cmul(p, cis(radians(rotate_angle)));
}
