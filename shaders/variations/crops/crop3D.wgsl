// Keeps a box. Other points are moved to just inside its faces or, with `zero`, hidden.
//! uses: rework
//! ignores fields

override crop3D_left: f32 = -1.0;
override crop3D_right: f32 = 1.0;
override crop3D_top: f32 = -1.0;
override crop3D_bottom: f32 = 1.0;
override crop3D_floor: f32 = -1.0;
override crop3D_ceiling: f32 = 1.0;
override crop3D_scatter_area: f32 = 0.0;
override crop3D_zero: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let first = vec3f(crop3D_left, crop3D_top, crop3D_floor);
    let second = vec3f(crop3D_right, crop3D_bottom, crop3D_ceiling);
    let nearest = clamp(p, min(first, second), max(first, second));
    let band = 0.5 * clamp(crop3D_scatter_area, -1.0, 1.0) * abs(second - first);
    let kept = nearest + sign(nearest - p) * band * vec3f(random(), random(), random());
    hidden = crop3D_zero > 0 && any(nearest != p);
    return overwrite(p, select(w * kept, vec3f(0.0), hidden));
}
