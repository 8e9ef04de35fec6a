// The complex logarithm, with a base of your choice for its real part.

override log_apo_base: f32 = 2.71828182845905; //! also: 

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * clog(p) / vec2f(log(log_apo_base), 1.0);
}
