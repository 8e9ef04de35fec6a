// A random step along the radius (`angle` 0) or around the origin (`angle` 1).
//! also: radial_gaussian
//! carries z

override radial_blur_angle: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let share = cis(0.5 * PI * radial_blur_angle);
    let amount = random_bell();
    let zoom = w * share.x * amount;
    return cmul(p, cis(w * share.y * amount) + vec2f(zoom - 1.0, 0.0));
}
