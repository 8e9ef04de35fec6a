// Coordinates about the foci (±1, 0): which ellipse the point is on, from 0 outwards, and its angle around that
// ellipse, within ±π. ccosh() leads back to the plane.
fn to_elliptic(p: vec2f) -> vec2f {
    let ellipse = confocal_ellipse(p);
    let outward = log(1.0 + ellipse.x + sqrt(ellipse.x * (ellipse.x + 2.0)));
    return vec2f(outward, negate_if(atan2(ellipse.y, p.x), p.y < 0.0));
}
