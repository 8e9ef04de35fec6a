// Either square root of the point with its axes swapped.

fn variation(p: vec2f, w: f32) -> vec2f {
    return negate_if(w, random() < 0.5) * csqrt(p.yx);
}
