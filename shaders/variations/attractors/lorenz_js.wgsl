// One step of length `h` along the flow of Lorenz's attractor. It colours the point in rings around (-`centerx`,
// -`centery`), which widen with `scale`.
//! uses: rework
//! ignores fields

override lorenz_js_a: f32 = 10.0;
override lorenz_js_b: f32 = 28.0;
override lorenz_js_c: f32 = 1.66;
override lorenz_js_h: f32 = 1e-5;
override lorenz_js_centerx: f32 = 0.0;
override lorenz_js_centery: f32 = 0.0;
override lorenz_js_scale: f32 = 1000.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let flow = vec3f(lorenz_js_a * (p.y - p.x), p.x * (lorenz_js_b - p.z) - p.y, p.x * p.y - lorenz_js_c * p.z);
    let value = w * (p + lorenz_js_h * flow);
    let off_centre = so_far(p).xy + value.xy + vec2f(lorenz_js_centerx, lorenz_js_centery);
    color = fract(dot(off_centre, off_centre) / abs(select(lorenz_js_scale, 1e-5, lorenz_js_scale == 0.0)));
    return value;
}
