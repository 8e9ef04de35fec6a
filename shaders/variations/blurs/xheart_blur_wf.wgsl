// A filled heart: what xheart makes of a square.

override xheart_blur_wf_angle: f32 = 0.0;
override xheart_blur_wf_ratio: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = 4.0 * vec2f(random(), random()) - 2.0;
    let ellipse = vec2f(4.0, 6.0 + 2.0 * xheart_blur_wf_ratio) * q / (dot(q, q) + 4.0);
    let tilted = cmul(ellipse, cis(PI / 8.0 * (2.0 + xheart_blur_wf_angle)));
    return w * vec2f(tilted.x, negate_if(tilted.y, tilted.x <= 0.0));
}
