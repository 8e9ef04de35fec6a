// Wraps the plane round a sphere, from pole to pole and back again. `circle_a` and `circle_b` have no effect.
//! uses: revolve

override sphere_nja_circle_a: f32 = 1.0;
override sphere_nja_circle_b: f32 = 1.0;
override sphere_nja_shift_x: f32 = 0.0;
override sphere_nja_shift_y: f32 = 0.0;
override sphere_nja_shift_z: f32 = 0.0;
override sphere_nja_stretch: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let shift = vec3f(sphere_nja_shift_x, sphere_nja_shift_y, sphere_nja_shift_z);
    let q = p - shift;
    return revolve(q, w * cis(length(q.xy) / sphere_nja_stretch - 0.5 * PI)) + shift;
}
