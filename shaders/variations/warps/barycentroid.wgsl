// Finds the point's coordinates along (a, b) and (c, d), and lengthens each by x or y, added at a right angle.
//! carries z

override barycentroid_a: f32 = 1.0;
override barycentroid_b: f32 = 0.0;
override barycentroid_c: f32 = 0.0;
override barycentroid_d: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let area = barycentroid_a * barycentroid_d - barycentroid_b * barycentroid_c;
    let inverse = mat2x2f(barycentroid_d, -barycentroid_b, -barycentroid_c, barycentroid_a);
    let shares = area / (area * area + TINY) * (inverse * p);
    return w * sign(shares) * sqrt(shares * shares + p * p);
}
