// Ignores the point and draws a shell: a tube that narrows from `final_radius` to nothing while it winds `nSpirals`
// times around a core of `inner_radius` and rises to `height`.
//! adds
//! ignores fields

override seashell3D_final_radius: f32 = 0.25;
override seashell3D_height: f32 = 3.5;
override seashell3D_inner_radius: f32 = 0.4;
override seashell3D_nSpirals: f32 = 3.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let along = random();
    let section = seashell3D_final_radius * (1.0 - along) * (random_direction() + vec2f(1.0, 0.0));
    let around = cis(TAU * fract(trunc(seashell3D_nSpirals) * along));
    return w * vec3f((seashell3D_inner_radius + section.x) * around, seashell3D_height * along + section.y);
}
