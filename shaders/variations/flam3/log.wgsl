// The complex logarithm, with x to a chosen base.
//! also: logn
//! carries z

override log_base: f32 = 2.718281828459045; //! optional

fn variation(p: vec2f, w: f32) -> vec2f {
    return vec2f(0.5 * w / log(log_base) * log(dot(p, p)), w * angle(p));
}
