// A complex power that winds the plane into a logarithmic spiral, whose size `r` and pitch `d` set, over `divisor`. The
// windings fade out over `spread`.
//! uses: windings wound_power

override cpow3_r: f32 = 1.0;
override cpow3_d: f32 = 1.0;
override cpow3_divisor: f32 = 1.0;
override cpow3_spread: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let divisor = select(cpow3_divisor, 1.0, cpow3_divisor == 0.0);
    let slant = cis(atan2(negate_if(log(abs(cpow3_d)), cpow3_d < 0.0) * cpow3_r, TAU));
    let exponent = cpow3_r / divisor * slant.x * slant;
    let reach = select(0.095 * cpow3_spread / exponent.y, 0.0, exponent.y == 0.0);

    let logarithm = clog(p);
    let ahead = logarithm.y + select(0.0, TAU, p.y < 0.0);
    let behind = cos(0.5 * ahead) < 2.0 * random() - 1.0;
    let winding = negate_if(round(reach * log(1.0 - random())), random() < 0.5) - f32(behind);
    return w * wound_power(vec2f(logarithm.x, ahead + TAU * winding), exponent, divisor);
}
