// Adds an affine map and a quaternion Möbius map, and takes a random root of the result as `julian` does.
//! uses: quaternion_mobius
//! ignores fields

override jubiQ_power: f32 = 3.0;
override jubiQ_dist: f32 = 1.0;
override jubiQ_a: f32 = 1.0;
override jubiQ_b: f32 = 0.0;
override jubiQ_c: f32 = 0.0;
override jubiQ_d: f32 = 1.0;
override jubiQ_e: f32 = 0.0;
override jubiQ_f: f32 = 0.0;
override jubiQ_qat: f32 = 0.0;
override jubiQ_qax: f32 = 0.0;
override jubiQ_qay: f32 = 0.0;
override jubiQ_qaz: f32 = 0.0;
override jubiQ_qbt: f32 = 0.0;
override jubiQ_qbx: f32 = 0.0;
override jubiQ_qby: f32 = 0.0;
override jubiQ_qbz: f32 = 0.0;
override jubiQ_qct: f32 = 0.0;
override jubiQ_qcx: f32 = 0.0;
override jubiQ_qcy: f32 = 0.0;
override jubiQ_qcz: f32 = 0.0;
override jubiQ_qdt: f32 = 1.0;
override jubiQ_qdx: f32 = 0.0;
override jubiQ_qdy: f32 = 0.0;
override jubiQ_qdz: f32 = 0.0;
override jubiQ_zmode: i32 = 0;

fn own_height(p: vec3f, w: f32, power: f32) -> f32 {
    if jubiQ_zmode >= 2 {
        return p.z;
    }
    let q = vec3f(p.xy, p.z / select(2.0, abs(power), jubiQ_zmode == 1));
    return w * q.z * pow(dot(q, q), select(-0.75, 0.5 / power - 0.5, jubiQ_zmode == 1));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let a = vec4f(jubiQ_qat, jubiQ_qax, jubiQ_qay, jubiQ_qaz);
    let b = vec4f(jubiQ_qbt, jubiQ_qbx, jubiQ_qby, jubiQ_qbz);
    let c = vec4f(jubiQ_qct, jubiQ_qcx, jubiQ_qcy, jubiQ_qcz);
    let d = vec4f(jubiQ_qdt, jubiQ_qdx, jubiQ_qdy, jubiQ_qdz);
    let mobius = w * qdiv(qaffine(a, p, b), qaffine(c, p, d));
    let q = mobius.xy + mat2x2f(jubiQ_a, jubiQ_c, jubiQ_b, jubiQ_d) * p.xy + vec2f(jubiQ_e, jubiQ_f);
    let power = sign(jubiQ_power) * floor(abs(jubiQ_power) + 0.5);
    let root = pow(dot(q, q), 0.5 * jubiQ_dist / power) * cis(angle(q) / power + random_branch(abs(power), power));
    return vec3f(w * root, mobius.z + own_height(p, w, power));
}
