// A translation of hyperbolic space by r, in the direction that a and b give in quarter turns.
//! uses: space ball

override poincare3D_r: f32 = 0.0;
override poincare3D_a: f32 = 0.0;
override poincare3D_b: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * ball_shift(p, dot(p, p), poincare3D_r * towards(-0.5 * PI * poincare3D_a, 0.5 * PI * poincare3D_b));
}
