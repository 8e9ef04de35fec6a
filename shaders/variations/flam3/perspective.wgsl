// Tilts the plane by `angle` quarter turns and views it from a distance.
//! revision: 2 in Fractorium

override perspective_angle: f32 = 0.0;
override perspective_dist: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let tilt = cis(0.5 * PI * perspective_angle);
    let seen = w * perspective_dist * vec2f(1.0, tilt.x) * p / (perspective_dist - tilt.y * p.y);
    // Fractorium's defaults give 0, and not a bad point.
    return select(seen, vec2f(0.0), FRACTORIUM && perspective_dist == 0.0);
}
