// The tangent of each coordinate, scaled by waves that spread in ellipses. `a` and `b` set their frequency along x and
// y.
//! uses: discard_sum

override squirrel_a: f32 = 1.0;
override squirrel_b: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = dot(vec2f(squirrel_a, squirrel_b), p * p);
    return discarding_sum(JWILDFIRE, p, w * cis(sqrt(select(max(square, 0.0), square, JWILDFIRE))) * tan(p));
}
