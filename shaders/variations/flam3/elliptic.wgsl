// Elliptic coordinates about (±1, 0).

fn variation(p: vec2f, w: f32) -> vec2f {
    let ellipse = confocal_ellipse(p);
    let outward = log(1.0 + ellipse.x + sqrt(ellipse.x));
    return 2.0 / PI * w * vec2f(atan2(p.x, ellipse.y), negate_if(outward, p.y <= 0.0));
}
