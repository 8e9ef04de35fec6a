// Two plane waves, each with a direction, an angle of swing, a phase and an amplitude that slower waves may modulate.
//! ignores fields

override vibration2_dir: f32 = 0.0;
override vibration2_angle: f32 = 1.5707963267948966;
override vibration2_freq: f32 = 1.0;
override vibration2_amp: f32 = 0.25;
override vibration2_phase: f32 = 0.0;
override vibration2_dir2: f32 = 1.5707963267948966;
override vibration2_angle2: f32 = 1.5707963267948966;
override vibration2_freq2: f32 = 1.0;
override vibration2_amp2: f32 = 0.25;
override vibration2_phase2: f32 = 0.0;
override vibration2_dm: f32 = 0.0;
override vibration2_dmfreq: f32 = 0.0;
override vibration2_tm: f32 = 0.0;
override vibration2_tmfreq: f32 = 0.0;
override vibration2_fm: f32 = 0.0;
override vibration2_fmfreq: f32 = 0.0;
override vibration2_am: f32 = 0.0;
override vibration2_amfreq: f32 = 0.0;
override vibration2_dm2: f32 = 0.0; //! also: vibration2_d2m
override vibration2_dmfreq2: f32 = 0.0; //! also: vibration2_d2mfreq
override vibration2_tm2: f32 = 0.0; //! also: vibration2_t2m
override vibration2_tmfreq2: f32 = 0.0; //! also: vibration2_t2mfreq
override vibration2_fm2: f32 = 0.0; //! also: vibration2_f2m
override vibration2_fmfreq2: f32 = 0.0; //! also: vibration2_f2mfreq
override vibration2_am2: f32 = 0.0; //! also: vibration2_a2m
override vibration2_amfreq2: f32 = 0.0; //! also: vibration2_a2mfreq

// Each vec4f holds direction, angle of swing, phase and amplitude: at rest, and the modulation's depth and rate.
fn swing(p: vec2f, freq: f32, rest: vec4f, depth: vec4f, rate: vec4f) -> vec2f {
    let per_wave = 1.0 / select(freq, EPSILON, freq == 0.0);
    let modulation = cos(TAU * rate * dot(p, cis(rest.x)));
    let now = rest * vec4f(1.0, 1.0, TAU * per_wave, 1.0) + depth * vec4f(1.0, 1.0, per_wave, rest.w) * modulation;
    return now.w * sin(TAU * freq * dot(p, cis(now.x)) + now.z) * cis(now.x + now.y);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let first = swing(
        p,
        vibration2_freq,
        vec4f(vibration2_dir, vibration2_angle, vibration2_phase, vibration2_amp),
        vec4f(vibration2_dm, vibration2_tm, vibration2_fm, vibration2_am),
        vec4f(vibration2_dmfreq, vibration2_tmfreq, vibration2_fmfreq, vibration2_amfreq),
    );
    let second = swing(
        p,
        vibration2_freq2,
        vec4f(vibration2_dir2, vibration2_angle2, vibration2_phase2, vibration2_amp2),
        vec4f(vibration2_dm2, vibration2_tm2, vibration2_fm2, vibration2_am2),
        vec4f(vibration2_dmfreq2, vibration2_tmfreq2, vibration2_fmfreq2, vibration2_amfreq2),
    );
    return w * (p + first + second);
}
