// Curl of the coordinates raised to `pow`, torn open by `sx` and `sy`. `dc` shifts the colour where the plane shrinks.

override curl_sp_pow: f32 = 1.0;
override curl_sp_c1: f32 = -0.01;
override curl_sp_c2: f32 = 0.03;
override curl_sp_sx: f32 = 0.0;
override curl_sp_sy: f32 = 0.0;
override curl_sp_dc: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let raised = sign(p) * pow(abs(p), vec3f(curl_sp_pow));
    let bend = curl_sp_c1 * raised.xy + curl_sp_c2 * cmul(raised.xy, raised.xy);
    let gap = vec2f(curl_sp_sx, curl_sp_sy);
    let size = sqrt(bend * bend + gap * gap);
    let divisor = vec2f(1.0, 0.0) + select(-size, size, bend > vec2f(0.0));
    let shrink = pow(dot(divisor, divisor), 1.0 / curl_sp_pow);
    if !CHAOTICA {
        color = clamp(color + 0.1 * curl_sp_dc * shrink, 0.0, 1.0);
    }
    return w / shrink * vec3f(cmul(raised.xy, conj(divisor)), raised.z);
}
