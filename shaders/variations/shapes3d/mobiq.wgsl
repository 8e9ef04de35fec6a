// The Möbius map (a q + b) / (c q + d) of the quaternion q = x + yi + zj. Each coefficient has the parts t, x, y and z.
//! ignores fields

override mobiq_qat: f32 = 1.0; //! also: mobiq_at
override mobiq_qax: f32 = 0.0; //! also: mobiq_ax
override mobiq_qay: f32 = 0.0; //! also: mobiq_ay
override mobiq_qaz: f32 = 0.0; //! also: mobiq_az
override mobiq_qbt: f32 = 0.0; //! also: mobiq_bt
override mobiq_qbx: f32 = 0.0; //! also: mobiq_bx
override mobiq_qby: f32 = 0.0; //! also: mobiq_by
override mobiq_qbz: f32 = 0.0; //! also: mobiq_bz
override mobiq_qct: f32 = 0.0; //! also: mobiq_ct
override mobiq_qcx: f32 = 0.0; //! also: mobiq_cx
override mobiq_qcy: f32 = 0.0; //! also: mobiq_cy
override mobiq_qcz: f32 = 0.0; //! also: mobiq_cz
override mobiq_qdt: f32 = 1.0; //! also: mobiq_dt
override mobiq_qdx: f32 = 0.0; //! also: mobiq_dx
override mobiq_qdy: f32 = 0.0; //! also: mobiq_dy
override mobiq_qdz: f32 = 0.0; //! also: mobiq_dz

// The real part comes first.
fn quaternion_product(a: vec4f, b: vec4f) -> vec4f {
    return vec4f(a.x * b.x - dot(a.yzw, b.yzw), a.x * b.yzw + b.x * a.yzw + cross(a.yzw, b.yzw));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let a = vec4f(mobiq_qat, mobiq_qax, mobiq_qay, mobiq_qaz);
    let b = vec4f(mobiq_qbt, mobiq_qbx, mobiq_qby, mobiq_qbz);
    let c = vec4f(mobiq_qct, mobiq_qcx, mobiq_qcy, mobiq_qcz);
    let d = vec4f(mobiq_qdt, mobiq_qdx, mobiq_qdy, mobiq_qdz);
    let above = quaternion_product(a, vec4f(p, 0.0)) + b;
    let below = quaternion_product(c, vec4f(p, 0.0)) + d;
    return w / dot(below, below) * quaternion_product(above, vec4f(below.x, -below.yzw)).xyz;
}
