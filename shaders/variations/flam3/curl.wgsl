// z / (1 + c1 z + c2 z²).

override curl_c1: f32 = 1.0;
override curl_c2: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let one = vec2f(1.0, 0.0);
    return w * cdiv(p, one + cmul(p, curl_c1 * one + curl_c2 * p));
}
