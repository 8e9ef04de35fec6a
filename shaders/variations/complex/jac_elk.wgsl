// The elliptic integral of the first kind, of the point as a complex angle: it gathers the plane into a rectangle.
//! ignores fields

override jac_elk_k: f32 = 0.5; //! also: 

// The integral up to the real angle whose squared sine and cosine are given, by Carlson's duplication.
fn elliptic_integral(squares: vec2f, m: f32) -> f32 {
    var v = vec3f(squares.y, squares.y + (1.0 - m) * squares.x, 1.0);
    for (var i = 0; i < 6; i++) {
        let roots = sqrt(v);
        v = 0.25 * (v + dot(roots, roots.yzx));
    }
    let mean = (v.x + v.y + v.z) / 3.0;
    let spread = 1.0 - v / mean;
    return sqrt(squares.x / mean) * (1.0 - dot(spread, spread.yzx) / 10.0 + spread.x * spread.y * spread.z / 14.0);
}

// A complex angle splits into two real ones (Abramowitz and Stegun, 17.4.11), by a quadratic for the second's tangent.
fn variation(p: vec2f, w: f32) -> vec2f {
    let m = clamp(jac_elk_k, -1.0, 1.0);
    let sines = vec2f(sin(p.x), sinh(clamp(p.y, -15.0, 15.0)));
    let squares = sines * sines;
    let leading = cos(p.x) * cos(p.x);
    let middle = 1.0 - m * (squares.x + squares.y);
    let large = sqrt(abs(middle * middle + 4.0 * m * leading * squares.y)) + abs(middle);
    // The squared tangent as a fraction, in the form that does not cancel.
    let tangent = select(vec2f(2.0 * squares.y, large), vec2f(large, 2.0 * m * leading), middle < 0.0);
    let excess = select(m * leading * tangent.x / tangent.y, 0.5 * large, middle < 0.0);
    let across = elliptic_integral(vec2f(squares.x, leading + excess) / (1.0 + excess), m);
    let up = elliptic_integral(tangent / (tangent.x + tangent.y), 1.0 - m);
    return w * sign(p) * vec2f(across, up);
}
