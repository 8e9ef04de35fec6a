// Functions of the quaternion x + yi + zj. It lies in a complex plane with the x axis, and they keep it there.

// The quaternion as a number of its own complex plane.
fn in_plane(q: vec3f) -> vec2f {
    return vec2f(q.x, length(q.yz));
}

// The quaternion that z stands for in the plane of q.
fn from_plane(z: vec2f, q: vec3f) -> vec3f {
    return vec3f(z.x, q.yz * (z.y * inverseSqrt(dot(q.yz, q.yz) + TINY)));
}

// These variations divide by the squared length of the point where a true quotient has that of its divisor.
fn over_square(z: vec2f, q: vec3f) -> vec3f {
    return from_plane(z / (dot(q, q) + TINY), q);
}

// sin z times the conjugate of cos z.
fn sin_by_cos(z: vec2f) -> vec2f {
    return 0.5 * vec2f(sin(2.0 * z.x), sinh(2.0 * z.y));
}

// sinh z times the conjugate of cosh z.
fn sinh_by_cosh(z: vec2f) -> vec2f {
    return sin_by_cos(z.yx).yx;
}
