// Swirls the plane around the two poles (±1, 0): `out` near the poles, and `in` near the line between them.

override bSwirl_in: f32 = 0.0;
override bSwirl_out: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let left = p + vec2f(1.0, 0.0);
    let right = p - vec2f(1.0, 0.0);
    let depth = 0.5 * log(dot(left, left) / dot(right, right));
    let turned = cmul(right, cis(bSwirl_out * depth + bSwirl_in / (depth + TINY)));
    return w * cdiv(left + turned, left - turned);
}
