// A general change of perspective: (A1 x + B1 y + C1, A2 x + B2 y + C2) over A x + B y + C.
//! ignores fields

override projective_A: f32 = 0.0; //! also: pr_A
override projective_B: f32 = -0.4; //! also: pr_B
override projective_C: f32 = 1.0; //! also: pr_C
override projective_A1: f32 = 1.0; //! also: pr_A1
override projective_B1: f32 = 0.1; //! also: pr_B1
override projective_C1: f32 = 0.0; //! also: pr_C1
override projective_A2: f32 = 0.0; //! also: pr_A2
override projective_B2: f32 = 1.2; //! also: pr_B2
override projective_C2: f32 = 0.0; //! also: pr_C2

fn variation(p: vec2f, w: f32) -> vec2f {
    let image = vec3f(projective_A1, projective_A2, projective_A) * p.x
        + vec3f(projective_B1, projective_B2, projective_B) * p.y
        + vec3f(projective_C1, projective_C2, projective_C);
    return w / image.z * image.xy;
}
