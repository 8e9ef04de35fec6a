// Coordinates about the poles (±1, 0). The first is the logarithm of the ratio of the distances to the poles. The
// second is the angle that the poles span as seen from the point, from 0 to 2π.

fn to_bipolar(p: vec2f) -> vec2f {
    let left = p + vec2f(1.0, 0.0);
    let right = p - vec2f(1.0, 0.0);
    let spanned = atan2(2.0 * p.y, dot(left, right));
    return vec2f(0.5 * log(dot(left, left) / dot(right, right)), select(spanned, spanned + TAU, spanned < 0.0));
}

fn from_bipolar(place: vec2f) -> vec2f {
    let depth = saturate_exponent(place.x, 710.0);
    // cosh - cos as a sum of squares, which keeps its digits far from the poles.
    let half = vec2f(sinh(0.5 * depth), sin(0.5 * place.y));
    return vec2f(sinh(depth), sin(place.y)) / (2.0 * dot(half, half) + TINY);
}
