// Gathers the plane into a tilted ellipse, and flips its left half to make a heart.

override xheart_angle: f32 = 0.0;
override xheart_ratio: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let ellipse = vec2f(4.0, 6.0 + 2.0 * xheart_ratio) * p / (dot(p, p) + 4.0);
    let tilted = cmul(ellipse, cis(PI / 8.0 * (2.0 + xheart_angle)));
    return w * vec2f(tilted.x, negate_if(tilted.y, tilted.x <= 0.0));
}
