// The conjugate of coth(z / 2), which gathers the plane around two foci.
//! carries z

fn variation(p: vec2f, w: f32) -> vec2f {
    let z = 0.5 * vec2f(saturate_exponent(p.x, 710.0), p.y);
    return w * conj(cdiv(ccosh(z), csinh(z)));
}
