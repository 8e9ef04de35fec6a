// The complex inverse hyperbolic cotangent, with x and y swapped: the plane becomes an upright strip.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    return w / PI * clog(cdiv(p + vec2f(1.0, 0.0), p - vec2f(1.0, 0.0))).yx;
}
