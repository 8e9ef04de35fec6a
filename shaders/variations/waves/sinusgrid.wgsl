// Pulls each coordinate towards a cosine of itself, by the shares `ampx` and `ampy`, which gathers the plane into a
// grid.
//! uses: space
//! ignores fields

override sinusgrid_ampx: f32 = 0.5;
override sinusgrid_ampy: f32 = 0.6;
override sinusgrid_freqx: f32 = 1.2;
override sinusgrid_freqy: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let wave = -cos(TAU * vec2f(sinusgrid_freqx, sinusgrid_freqy) * p.xy);
    let pulled = mix(p.xy, wave, vec2f(sinusgrid_ampx, sinusgrid_ampy));
    return vec3f(w * pulled, select(flat_z(p.z, w, false), w * p.z, JWILDFIRE));
}
