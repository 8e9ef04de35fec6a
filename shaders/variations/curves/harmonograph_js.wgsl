// Ignores the point and draws the trace of four fading pendulums, two for each axis. `seed` has no effect.
//! ignores fields

override harmonograph_js_seed: f32 = 1234.0;
override harmonograph_js_time: f32 = 100.0;
override harmonograph_js_a1: f32 = 128.0;
override harmonograph_js_f1: f32 = 5.0;
override harmonograph_js_p1: f32 = 113.0;
override harmonograph_js_d1: f32 = 0.001;
override harmonograph_js_a2: f32 = 0.0;
override harmonograph_js_f2: f32 = 3.0;
override harmonograph_js_p2: f32 = 33.0;
override harmonograph_js_d2: f32 = 0.001;
override harmonograph_js_a3: f32 = 49.0;
override harmonograph_js_f3: f32 = -4.0;
override harmonograph_js_p3: f32 = 57.0;
override harmonograph_js_d3: f32 = 0.001;
override harmonograph_js_a4: f32 = 97.0;
override harmonograph_js_f4: f32 = 1.0;
override harmonograph_js_p4: f32 = 68.0;
override harmonograph_js_d4: f32 = 0.001;

fn variation(p: vec3f, w: f32) -> vec3f {
    let swings = trunc(vec4f(harmonograph_js_a1, harmonograph_js_a2, harmonograph_js_a3, harmonograph_js_a4));
    let rates = vec4f(harmonograph_js_f1, harmonograph_js_f2, harmonograph_js_f3, harmonograph_js_f4);
    let phases = trunc(vec4f(harmonograph_js_p1, harmonograph_js_p2, harmonograph_js_p3, harmonograph_js_p4));
    let damping = vec4f(harmonograph_js_d1, harmonograph_js_d2, harmonograph_js_d3, harmonograph_js_d4);
    let t = trunc(harmonograph_js_time) * random();
    let pendulums = swings * exp(-damping * t) * sin(rates * t + radians(phases + vec4f(0.0, 0.0, 90.0, 90.0)));
    return vec3f(w / 180.0 * (pendulums.xz + pendulums.yw), select(0.0, p.z, REPLACES));
}
