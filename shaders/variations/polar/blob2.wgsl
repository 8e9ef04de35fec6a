// Leaves a disc alone and stretches what lies outside it into `n` lobes. `prescale` sharpens the lobes and `postscale`
// sizes them. With `mode` 0 every other lobe points inwards; otherwise `mode` is one more factor.

override blob2_mode: f32 = 0.5;
override blob2_n: f32 = 1.0;
override blob2_radius: f32 = 0.0;
override blob2_prescale: f32 = 1.0;
override blob2_postscale: f32 = 0.5;
override blob2_symmetry: f32 = 0.0;
override blob2_compensation: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let bias = clamp(blob2_symmetry, -1.0, 1.0);
    let wave = (sin(blob2_n * angle(p.xy)) + bias) / (1.0 + blob2_compensation * abs(bias));
    let gain = blob2_postscale * select(blob2_mode, sign(wave), blob2_mode == 0.0);
    let r = length(p.xy);
    let stretched = blob2_radius + (r - blob2_radius) * gain * pow(abs(wave), blob2_prescale);
    // Within the disc Fractorium sets no z, so only after the sum does the point still have one.
    let inside = vec3f(w * p.xy, select(0.0, p.z, POST && REPLACES));
    return select(w * vec3f(stretched / (r + TINY) * p.xy, p.z), inside, r < blob2_radius);
}
