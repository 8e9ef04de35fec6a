// A Möbius map of the quaternion x + yi + zj, or for half of the points the map that undoes it in the plane. With
// `normalize`, the four coefficients are first divided by the square of their determinant.
//! uses: quaternion_mobius
//! ignores fields

override mobius3D_with_inverse_a_re: f32 = 2.0;
override mobius3D_with_inverse_a_im: f32 = 0.0;
override mobius3D_with_inverse_aj: f32 = 0.0;
override mobius3D_with_inverse_ak: f32 = 0.0;
override mobius3D_with_inverse_b_re: f32 = 0.0;
override mobius3D_with_inverse_b_im: f32 = -1.0;
override mobius3D_with_inverse_bj: f32 = 0.0;
override mobius3D_with_inverse_bk: f32 = 0.0;
override mobius3D_with_inverse_c_re: f32 = 0.0;
override mobius3D_with_inverse_c_im: f32 = -1.0;
override mobius3D_with_inverse_cj: f32 = 0.0;
override mobius3D_with_inverse_ck: f32 = 0.0;
override mobius3D_with_inverse_d_re: f32 = 0.0;
override mobius3D_with_inverse_d_im: f32 = 0.0;
override mobius3D_with_inverse_dj: f32 = 0.0;
override mobius3D_with_inverse_dk: f32 = 0.0;
override mobius3D_with_inverse_normalize: i32 = 1;

fn reciprocal(q: vec4f) -> vec4f {
    return vec4f(q.x, -q.yzw) / dot(q, q);
}

// The columns are a, b, c and d.
fn coefficients() -> mat4x4f {
    let a = vec4f(
        mobius3D_with_inverse_a_re, mobius3D_with_inverse_a_im, mobius3D_with_inverse_aj, mobius3D_with_inverse_ak,
    );
    let b = vec4f(
        mobius3D_with_inverse_b_re, mobius3D_with_inverse_b_im, mobius3D_with_inverse_bj, mobius3D_with_inverse_bk,
    );
    let c = vec4f(
        mobius3D_with_inverse_c_re, mobius3D_with_inverse_c_im, mobius3D_with_inverse_cj, mobius3D_with_inverse_ck,
    );
    let d = vec4f(
        mobius3D_with_inverse_d_re, mobius3D_with_inverse_d_im, mobius3D_with_inverse_dj, mobius3D_with_inverse_dk,
    );
    let area = qmul(a, d) - qmul(b, c);
    let scale = select(vec4f(1.0, 0.0, 0.0, 0.0), reciprocal(qmul(area, area)), mobius3D_with_inverse_normalize == 1);
    return mat4x4f(qmul(scale, a), qmul(scale, b), qmul(scale, c), qmul(scale, d));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let m = coefficients();
    let inverse = random() < 0.5;
    let q = vec4f(p, 0.0);
    let above = qmul(q, select(m[0], m[3], inverse)) + select(m[1], -m[1], inverse);
    let below = qmul(q, select(m[2], -m[2], inverse)) + select(m[3], m[0], inverse);
    return w * qmul(reciprocal(below), above).xyz;
}
