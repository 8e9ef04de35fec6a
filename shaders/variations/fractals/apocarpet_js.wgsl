// A carpet of circles, like Apollonius's: four small copies in a square, and the unit circle around them.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    let corner = vec2f(negate_if(1.0, random() < 0.5), negate_if(1.0, random() < 0.5));
    let doubled = cmul(p, p) / dot(p, p);
    let on_circle = select(doubled, doubled.yx, corner.x > 0.0);
    return w * select((sqrt(2.0) - 1.0) * (p + corner), on_circle, random() < 1.0 / 3.0);
}
