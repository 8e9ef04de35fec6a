// Tilts the plane by `angle` quarter turns and views it from a distance.

override perspective_angle: f32 = 0.0;
override perspective_dist: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let tilt = cis(0.5 * PI * perspective_angle);
    return w * perspective_dist * vec2f(1.0, tilt.x) * p / (perspective_dist - tilt.y * p.y);
}
