// Elliptic, mirrored at random in the x axis and split open along both axes by `x` and `y`.
//! ignores fields

override spliptic_bs_x: f32 = 0.05;
override spliptic_bs_y: f32 = 0.05;

fn variation(p: vec2f, w: f32) -> vec2f {
    let ellipse = confocal_ellipse(p);
    let q = 2.0 / PI * w * vec2f(atan2(p.x, ellipse.y), log(1.0 + ellipse.x + sqrt(ellipse.x)));
    return vec2f(q.x + negate_if(spliptic_bs_x, p.x < 0.0), negate_if(q.y + spliptic_bs_y, random() < 0.5));
}
