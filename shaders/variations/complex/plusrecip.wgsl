// Undoes the map (z + a / z) / 2, onto the right half of the plane outside a circle.
//! ignores fields

override plusrecip_ar: f32 = 4.0;
override plusrecip_ai: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let a = vec2f(plusrecip_ar, plusrecip_ai);
    let root = csqrt(cmul(p, p) - a);
    var q = p + root;
    // The solution inside the circle is mirrored. It comes from the other, since their product is a.
    if dot(p, root) < 0.0 {
        q = cmul(conj(cdiv(a, p - root)), a) / (length(a) + TINY);
    }
    return w * select(q, -q, q.x < 0.0);
}
