// Quaternions as vec4f, the real part first.

fn qmul(a: vec4f, b: vec4f) -> vec4f {
    return vec4f(a.x * b.x - dot(a.yzw, b.yzw), a.x * b.yzw + b.x * a.yzw + cross(a.yzw, b.yzw));
}

// a times the reciprocal of b.
fn qdiv(a: vec4f, b: vec4f) -> vec4f {
    return qmul(a, vec4f(b.x, -b.yzw)) / dot(b, b);
}

// a p + b, for the point p as the quaternion x + yi + zj.
fn qaffine(a: vec4f, p: vec3f, b: vec4f) -> vec4f {
    return qmul(a, vec4f(p, 0.0)) + b;
}
