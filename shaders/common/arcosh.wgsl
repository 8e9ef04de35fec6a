// Either of the two opposite numbers whose hyperbolic cosine is z.
fn random_arcosh(z: vec2f) -> vec2f {
    let root = csqrt(cmul(z, z) - vec2f(1.0, 0.0));
    // The two signs of the root give the two answers. This one does not cancel against z.
    let answer = clog(z + select(root, -root, dot(root, z) < 0.0));
    return select(answer, -answer, random() < 0.5);
}
