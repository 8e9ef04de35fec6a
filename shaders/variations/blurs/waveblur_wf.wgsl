// A disc of `count` soft rings, like ripples on water, which `amplitude_z` raises.

override waveblur_wf_count: f32 = 5.0; //! rounded
override waveblur_wf_phase: f32 = 0.0;
override waveblur_wf_amplitude_z: f32 = 0.5;
override waveblur_wf_damping_z: f32 = 0.0;
override waveblur_wf_direct_color: i32 = 0;
override waveblur_wf_color_scale: f32 = 0.5;
override waveblur_wf_color_offset: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let count = max(round(waveblur_wf_count), 1.0);
    let level = 2.0 * random() - 1.0;
    let ring = 1.0 + floor(count * random());
    let r = w / (PI * count) * (acos(negate_if(level, random() < 0.5)) - PI * ring + waveblur_wf_phase);
    if waveblur_wf_direct_color > 0 {
        color = saturate(waveblur_wf_color_scale * acos(level) + waveblur_wf_color_offset);
    }
    let height = waveblur_wf_amplitude_z * (cos(level) - 0.5) * exp(r * max(waveblur_wf_damping_z, 0.0));
    return vec3f(r * random_direction(), w * height);
}
