// Cuts space into strips along each axis, and scales each strip by a wave. With `blur` the strips shrink to smears.
//! ignores fields

override shredded_x1: f32 = 1.0;
override shredded_x2: f32 = 3.0;
override shredded_x3: f32 = 1.0;
override shredded_x_blur_amount: f32 = 0.1;
override shredded_y1: f32 = 1.0;
override shredded_y2: f32 = 3.0;
override shredded_y3: f32 = 1.0;
override shredded_y_blur_amount: f32 = 0.1;
override shredded_z1: f32 = 1.0;
override shredded_z2: f32 = 3.0;
override shredded_z3: f32 = 1.0;
override shredded_z_blur_amount: f32 = 0.1;
override shredded_type: i32 = 0;
override shredded_blur: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let rates = vec3f(shredded_x1, shredded_y1, shredded_z1);
    let densities = vec3f(shredded_x2, shredded_y2, shredded_z2);
    let own = rates * floor(densities * p);
    var wave = vec3f(sin(own.x), cos(own.y), sin(own.z));
    if shredded_type <= 0 {
        let crossed = rates * floor(densities * p.yxz);
        wave += vec3f(cos(crossed.x), sin(crossed.y), cos(crossed.z));
    }
    let scale = w * vec3f(shredded_x3, shredded_y3, shredded_z3) * wave;
    let q = select(p.yxz, p, shredded_type >= 2);
    if shredded_blur <= 0 {
        return scale * q;
    }
    let amounts = vec3f(shredded_x_blur_amount, shredded_y_blur_amount, shredded_z_blur_amount);
    let smear = amounts * sin(TAU * vec3f(random(), random(), random()));
    return scale + smear * vec3f(q.xy, select(1.0, q.z, shredded_type <= 0));
}
