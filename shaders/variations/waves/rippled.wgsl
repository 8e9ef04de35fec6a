// Scales x by the hyperbolic tangent and y by the cosine of the squared radius, which ripples the plane in rings.

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = dot(p, p);
    return w * vec2f(tanh(min(square, 20.0)), cos(square)) * p;
}
