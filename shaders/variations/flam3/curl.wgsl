// z / (1 + c1 z + c2 z²).
//! uses: space

override curl_c1: f32 = 1.0;
override curl_c2: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    // Except in Fractorium, the weight of post_curl scales the coefficients and not the result.
    let inward = POST && REPLACES && !FRACTORIUM;
    let c = select(vec2f(curl_c1, curl_c2), w * vec2f(curl_c1, curl_c2), inward);
    let one = vec2f(1.0, 0.0);
    let curled = cdiv(p.xy, one + cmul(p.xy, c.x * one + c.y * p.xy));
    return vec3f(select(w * curled, curled, inward), flat_z(p.z, w, !FRACTORIUM && !inward));
}
