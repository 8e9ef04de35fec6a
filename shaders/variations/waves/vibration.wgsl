// Two plane waves. Each travels in the direction `dir` and swings the points at `angle` to it.

override vibration_dir: f32 = 0.0;
override vibration_angle: f32 = 1.5707963267948966;
override vibration_freq: f32 = 1.0;
override vibration_amp: f32 = 0.25;
override vibration_phase: f32 = 0.0;
override vibration_dir2: f32 = 1.5707963267948966;
override vibration_angle2: f32 = 1.5707963267948966;
override vibration_freq2: f32 = 1.0;
override vibration_amp2: f32 = 0.25;
override vibration_phase2: f32 = 0.0;

fn swing(p: vec2f, direction: f32, slant: f32, frequency: f32, phase: f32) -> vec2f {
    let start = TAU * fract(phase / select(frequency, EPSILON, frequency == 0.0));
    return sin(TAU * frequency * dot(p, cis(direction)) + start) * cis(direction + slant);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let first = swing(p, vibration_dir, vibration_angle, vibration_freq, vibration_phase);
    let second = swing(p, vibration_dir2, vibration_angle2, vibration_freq2, vibration_phase2);
    return w * (p + vibration_amp * first + vibration_amp2 * second);
}
