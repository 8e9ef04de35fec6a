// Elliptic coordinates about (±1, 0), wound into a disc.

fn variation(p: vec2f, w: f32) -> vec2f {
    let ellipse = confocal_ellipse(p);
    let outward = log(1.0 + ellipse.x + sqrt(ellipse.x));
    let around = atan2(ellipse.y, p.x);
    let flipped = select(p.y <= 0.0, p.y > 0.0, CHAOTICA);
    return w / 11.57034632 * ccosh(vec2f(around, negate_if(outward, flipped)));
}
