// Peter de Jong's map, with a height made of four more waves. The weight does not scale the wave of `h`.
//! ignores fields

override pdj3D_a: f32 = 1.0;
override pdj3D_b: f32 = 2.0;
override pdj3D_c: f32 = 3.0;
override pdj3D_d: f32 = 4.0;
override pdj3D_e: f32 = 2.0;
override pdj3D_f: f32 = 0.0;
override pdj3D_g: f32 = 2.0;
override pdj3D_h: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let waves = sin(vec3f(pdj3D_a, pdj3D_c, pdj3D_e) * p.yxy) - cos(vec3f(pdj3D_b, pdj3D_d, pdj3D_f) * p);
    return vec3f(w * waves.xy, w * waves.z * cos(pdj3D_g * p.x) + sin(pdj3D_h * p.z));
}
