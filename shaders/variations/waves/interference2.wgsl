// Replaces each coordinate by the sum of two waves of it. Each wave has an amplitude `a`, a frequency `b`, a phase `c`,
// a power `p` and a shape `t`: 0 for a sine, 1 for a triangle and 2 for a square wave.

override interference2_a1: f32 = 1.0; //! also: intrfr2_a1
override interference2_b1: f32 = 1.0; //! also: intrfr2_b1
override interference2_c1: f32 = 0.0; //! also: intrfr2_c1
override interference2_p1: f32 = 1.0; //! also: intrfr2_p1
override interference2_t1: i32 = 0; //! also: intrfr2_t1
override interference2_a2: f32 = 1.0; //! also: intrfr2_a2
override interference2_b2: f32 = 1.0; //! also: intrfr2_b2
override interference2_c2: f32 = 0.0; //! also: intrfr2_c2
override interference2_p2: f32 = 1.0; //! also: intrfr2_p2
override interference2_t2: i32 = 0; //! also: intrfr2_t2

fn wave(phase: vec2f, power: f32, shape: i32) -> vec2f {
    if shape == 1 {
        return 2.0 * pow(abs(phase / PI - round(phase / PI)), vec2f(power));
    } else if shape >= 2 {
        // The square wave's low level is 2⁻⁵² and not 0, which shows at powers near 0.
        return select(vec2f(1.0), vec2f(exp2(-52.0 * power)), sin(phase) < vec2f(0.0));
    }
    return pow(abs(sin(phase)), vec2f(power));
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let first = wave(interference2_b1 * p + interference2_c1, interference2_p1, interference2_t1);
    let second = wave(interference2_b2 * p + interference2_c2, interference2_p2, interference2_t2);
    return w * (interference2_a1 * first + interference2_a2 * second);
}
