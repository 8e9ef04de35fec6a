// Inverts the plane, and scales x by the hyperbolic tangent and y by the cosine of the squared radius.

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = dot(p, p);
    // The series stands in where the quotient would lose its digits.
    let damped = select(tanh(min(square, 20.0)) / square, 1.0 - square * square / 3.0, square < 0.03);
    return 2.0 * w * vec2f(damped, cos(square) / (square + TINY)) * p;
}
