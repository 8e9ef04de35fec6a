// Ignores the point and fills the slices of a pie, which rises towards its rim like a bowl.
//! adds
//! uses: parameter_limits

override pie3D_slices: f32 = 7.0;
override pie3D_rotation: f32 = 0.0;
override pie3D_thickness: f32 = 0.5;

fn variation(p: vec3f, w: f32) -> vec3f {
    let slices = select(pie3D_slices, max(nearest_whole(pie3D_slices), 1.0), FRACTORIUM);
    let place = trunc(slices * random() + 0.5) + clamped_in_fractorium(pie3D_thickness, 0.0, 1.0) * random();
    let radius = w * random();
    return vec3f(radius * cis(pie3D_rotation + place * (TAU / slices)), select(radius, w, FRACTORIUM) * sin(radius));
}
