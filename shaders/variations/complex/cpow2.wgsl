// A complex power of size `r` and of angle `a` quarter turns, over `divisor`. The spiral fades out over `range`
// windings.
//! uses: parameter_limits windings wound_power
//! ignores fields

override cpow2_r: f32 = 1.0;
override cpow2_a: f32 = 0.0;
override cpow2_divisor: f32 = 1.0;
override cpow2_range: f32 = 1.0; //! also: cpow2_spread

fn variation(p: vec2f, w: f32) -> vec2f {
    let range = select(cpow2_range, max(nearest_whole(cpow2_range), 1.0), JWILDFIRE);
    let divisor = select(cpow2_divisor, 1.0, cpow2_divisor == 0.0);
    let logarithm = clog(p);
    // Below 1, the range sets no limit to the windings.
    let winding = floor(select(trunc(range), 8192.0, range < 1.0) * random());
    let ahead = logarithm.y + TAU * (winding + f32(p.y < 0.0));
    let behind = cos(0.5 * ahead / range) < 2.0 * random() - 1.0;
    let exponent = cpow2_r / divisor * cis(0.5 * PI * cpow2_a);
    return w * wound_power(vec2f(logarithm.x, ahead - select(0.0, TAU * range, behind)), exponent, divisor);
}
