// Takes two steps backwards through the Mandelbulb's formula, on random branches of its root.
//! uses: rework
//! ignores fields

override flame_bulb_root_power: f32 = 8.0;
override flame_bulb_radius_pow: f32 = 1.0;
override flame_bulb_add_C: f32 = 1.0; //! also: "flame_bulb_add C"
override flame_bulb_color_mode_1_4: i32 = 1; //! also: "flame_bulb_color mode 1-4"
override flame_bulb_color_scale: f32 = 1.0; //! also: "flame_bulb_color scale"

// `windings` are the whole turns added to the angle from the z axis and to the angle around it.
fn bulb_root(q: vec3f, windings: vec2f) -> vec3f {
    let angles = (vec2f(atan2(length(q.xy), q.z), angle(q.xy)) + TAU * windings) / flame_bulb_root_power;
    let radius = pow(dot(q, q), 0.5 * flame_bulb_radius_pow / flame_bulb_root_power);
    return radius * vec3f(sin(angles.x) * cis(angles.y), cos(angles.x));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let start = w * p;
    let lift = 0.5 * flame_bulb_add_C * length(start);
    let windings = floor((trunc(flame_bulb_root_power) + 1.0) * vec2f(random(), random()));
    let q = bulb_root(bulb_root(vec3f(lift), vec2f(windings.x, 0.0)) - start, windings);

    // The even modes add to the colour, and the odd ones replace it.
    let mode = min(flame_bulb_color_mode_1_4, 6);
    if mode > 0 {
        let tint = lift / flame_bulb_color_scale;
        let level = length(q) + 2.0 * tint;
        color = select(0.0, color, mode % 2 == 0) + array(tint, sin(level), log(level))[max(mode - 1, 0) / 2];
    }
    // With nothing added, the first root is that of 0, which has no direction: the point goes bad.
    let root = q * (lift / lift);
    return overwrite(p, vec3f(root.xy, select(root.z, start.z, PRESERVE_Z)));
}
