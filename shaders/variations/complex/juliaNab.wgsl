// A random `n`-th root, moved along the diagonal by `b`. Its angle is measured after raising |x| to the power `separ`,
// which parts the branches, and its radius is raised to the power `a`.
//! uses: rework

override juliaNab_n: f32 = 1.0;
override juliaNab_a: f32 = 1.0;
override juliaNab_b: f32 = 1.0;
override juliaNab_separ: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let count = max(abs(juliaNab_n), EPSILON);
    let a = atan2(p.y, pow(abs(p.x), juliaNab_separ)) / count + random_branch(count, count);
    let root = pow(dot(p.xy, p.xy), 0.5 * juliaNab_a / count) * cis(a);
    return vec3f(w * root + juliaNab_b, overwrite(p, p).z);
}
