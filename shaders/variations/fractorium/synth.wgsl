// A synthesiser: up to five waves, b to f, are layered on the level a, and the signal reshapes one of many simple maps
// and blurs, which `mode` chooses.

override synth_a: f32 = 0.0;
override synth_mode: i32 = 3;
override synth_power: f32 = -2.0;
override synth_mix: f32 = 0.0;
override synth_smooth: i32 = 0;
override synth_b: f32 = 0.0;
override synth_b_type: i32 = 0;
override synth_b_skew: f32 = 0.0;
override synth_b_frq: f32 = 1.0;
override synth_b_phs: f32 = 0.0;
override synth_b_layer: i32 = 0;
override synth_c: f32 = 0.0;
override synth_c_type: i32 = 0;
override synth_c_skew: f32 = 0.0;
override synth_c_frq: f32 = 1.0;
override synth_c_phs: f32 = 0.0;
override synth_c_layer: i32 = 0;
override synth_d: f32 = 0.0;
override synth_d_type: i32 = 0;
override synth_d_skew: f32 = 0.0;
override synth_d_frq: f32 = 1.0;
override synth_d_phs: f32 = 0.0;
override synth_d_layer: i32 = 0;
override synth_e: f32 = 0.0;
override synth_e_type: i32 = 0;
override synth_e_skew: f32 = 0.0;
override synth_e_frq: f32 = 1.0;
override synth_e_phs: f32 = 0.0;
override synth_e_layer: i32 = 0;
override synth_f: f32 = 0.0;
override synth_f_type: i32 = 0;
override synth_f_skew: f32 = 0.0;
override synth_f_frq: f32 = 1.0;
override synth_f_phs: f32 = 0.0;
override synth_f_layer: i32 = 0;

fn wave(x: f32, shape: i32, frequency: f32, phase: f32, skew: f32) -> f32 {
    // Skew moves the middle of the cycle.
    let middle = 0.5 + 0.5 * skew;
    let even = fract(x * (frequency / TAU) + phase / TAU);
    let centred = (even - middle) * select(0.5 / (middle + TINY), 0.5 / (1.0 - middle + TINY), even > middle);
    let t = max(centred + 0.5, 0.0);
    switch shape {
        case 0: { return sin(TAU * t); }
        case 1: { return cos(TAU * t); }
        case 2: { return select(-1.0, 1.0, centred > 0.0); }
        case 3: { return -2.0 * centred; }
        case 4: { return select(2.0 * centred, 1.0 - 4.0 * centred, centred > 0.0); }
        case 5: { return 8.0 * centred * centred - 1.0; }
        case 6: { return 2.0 * sqrt(t) - 1.0; }
        // The side of a polygon, and its reciprocal.
        case 7: { return 1.0 / cos(centred * (TAU / frequency)) - 1.0; }
        default: {
            let s = sin(centred * (PI / frequency));
            return 0.5 / (s * s + TINY) - 1.0;
        }
    }
}

fn layered(level: f32, layer: i32, amplitude: f32, height: f32) -> f32 {
    if amplitude == 0.0 {
        return level;
    }
    switch layer {
        case 0: { return level + amplitude * height; }
        case 1: { return level * (1.0 + amplitude * height); }
        case 2: { return max(level, synth_a + amplitude * height); }
        default: { return min(level, synth_a + amplitude * height); }
    }
}

// 1 at rest.
fn signal(x: f32) -> f32 {
    var level = synth_a;
    level = layered(level, synth_b_layer, synth_b, wave(x, synth_b_type, synth_b_frq, synth_b_phs, synth_b_skew));
    level = layered(level, synth_c_layer, synth_c, wave(x, synth_c_type, synth_c_frq, synth_c_phs, synth_c_skew));
    level = layered(level, synth_d_layer, synth_d, wave(x, synth_d_type, synth_d_frq, synth_d_phs, synth_d_skew));
    level = layered(level, synth_e_layer, synth_e, wave(x, synth_e_type, synth_e_frq, synth_e_phs, synth_e_skew));
    level = layered(level, synth_f_layer, synth_f, wave(x, synth_f_type, synth_f_frq, synth_f_phs, synth_f_skew));
    return synth_mix * level + (1.0 - synth_mix);
}

// x times the signal. With `smooth` only 1 is scaled in full: parabolas lead there from 0 and back to the identity.
fn scaled(x: f32, at: f32) -> f32 {
    let factor = signal(at);
    if synth_smooth <= 0 {
        return x * factor;
    }
    let size = abs(x);
    let m = abs(factor);
    let end = max(select(2.0 - m, 1.0 / m, FRACTORIUM), 2.0 * m);
    let k = min(m, 1.0 / m);
    let rising = size / (k + sqrt(k * k + (1.0 - 2.0 * k) * size) + TINY);
    let past = size - 1.0;
    let falling = select(m - sqrt((m - 1.0) * (m - 1.0) + past), 1.0 - sqrt(past / (end - 1.0)), m < 1.0);
    let t = select(select(falling, 0.0, size > end), rising, size <= 1.0);
    return negate_if(size + (m - 1.0) * t * t, (x < 0.0) != (factor < 0.0));
}

// Sine and cosine, multiplied by the signal or, with `smooth`, faded into it.
fn phasor(a: f32) -> vec2f {
    let signals = vec2f(signal(a), signal(a + 0.5 * PI));
    return select(cis(a).yx * signals, (1.0 - synth_mix) * cis(a).yx + signals - 1.0, synth_smooth > 0);
}

fn on_ray(radius: f32, a: f32) -> vec2f {
    return scaled(radius, a) * cis(a).yx;
}

// Fractorium numbers the modes from 12 up in its own way.
fn mode() -> i32 {
    if !FRACTORIUM {
        return synth_mode;
    }
    switch clamp(synth_mode, 0, 26) {
        case 12, 13, 14, 15, 16, 17, 18: { return synth_mode + 989; }
        case 19, 20, 21: { return synth_mode - 7; }
        case 22, 23: { return synth_mode - 8; }
        case 24, 25, 26: { return min(synth_mode, 26) - 7; }
        default: { return max(synth_mode, 0); }
    }
}

fn shaped(p: vec2f) -> vec2f {
    let r = length(p);
    let a = bearing(p);
    let raised = pow(dot(p, p) + TINY, 0.5 * synth_power);
    let lift = vec2f(signal(p.y), signal(p.x)) - 1.0;
    switch mode() {
        // Radii scaled by direction: spherical, bubble, linear and a power.
        case 0: { return on_ray(pow(dot(p, p) + TINY, 0.5 + 0.5 * synth_power), a); }
        case 1: { return on_ray(r / (0.25 * dot(p, p) + 1.0), a); }
        case 5: { return on_ray(r, a); }
        case 19: { return pow(scaled(r, a), synth_power) * cis(a).yx; }
        // Blurs: two discs, a zigzag and two rings.
        case 2: {
            let radius = (random() + random() + 0.002 * random()) / 2.002;
            return radius * on_ray(pow(radius + TINY, synth_power), TAU * random() - PI);
        }
        case 3: { return on_ray(pow(0.5 * (random() + random()) + TINY, -synth_power), TAU * random() - PI); }
        case 4: {
            let along = 2.0 * asin(2.0 * random() - 1.0);
            return vec2f(along / PI, scaled(1.0 + 0.1 * synth_power * (random() - random()), along) - 1.0);
        }
        case 12: { return on_ray(1.0 + 0.1 * synth_power * (random() - random()), TAU * random() - PI); }
        case 13: {
            let around = TAU * random() - PI;
            return (signal(around) + 0.1 * pow(random() + TINY, synth_power)) * cis(around).yx;
        }
        // Coordinates scaled, shifted or mirrored by each other.
        case 6: { return vec2f(scaled(p.x, p.y), p.y); }
        case 7: { return vec2f(p.x, scaled(p.y, p.x)); }
        case 8: { return vec2f(scaled(p.x, p.y), scaled(p.y, p.x)); }
        case 9: { return vec2f(p.x + lift.x, p.y); }
        case 10: { return vec2f(p.x, p.y + lift.y); }
        case 11: { return p + lift; }
        case 17: { return vec2f(p.x, 2.0 * lift.y - p.y); }
        case 18: { return 2.0 * lift - p; }
        // Circles turned, or shifted along their tangents.
        case 14: { return raised * cis(a + signal(raised) - 1.0).yx; }
        case 15: { return p + (signal(raised) - 1.0) * cis(-a); }
        case 16: { return r * cis(a + signal(raised) - 1.0).yx; }
        // sinusoidal, swirl, hyperbolic, julia, disc, rings and cylinder, with the signal in their sines.
        case 1001: { return lift.yx + (1.0 - synth_mix) * sin(p); }
        case 1002: { return cmul(p, phasor(raised)); }
        case 1003: { return phasor(a) * vec2f(1.0 / raised, raised); }
        case 1004: { return sqrt(raised) * phasor(0.5 * a + random_branch(2.0, 2.0)).yx; }
        case 1005: { return a / PI * phasor(PI * raised); }
        case 1006: {
            let width = synth_power * synth_power + TINY;
            let radius = r * (2.0 - width) - 2.0 * width * floor(0.5 * r / width + 0.5);
            return select(radius * phasor(a), a * phasor(radius), FRACTORIUM);
        }
        case 1007: { return raised * vec2f(phasor(p.x).x, p.y); }
        default: { return vec2f(0.0); }
    }
}

fn variation(p: vec2f, w: f32) -> vec2f {
    // The disc mode wipes out the variations before it, except in Fractorium.
    let wipes = mode() == 1005 && !FRACTORIUM && !PRE && !POST;
    return w * shaped(p) - select(vec2f(0.0), sum.xy, wipes);
}
