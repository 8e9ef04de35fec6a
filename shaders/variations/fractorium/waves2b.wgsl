// Ripples each coordinate by a power of the other, with one height near the origin and another far from it. A power
// of 0 takes Jacobi's sn for the wave, and one just below 0 the Bessel function J1.

override waves2b_freqx: f32 = 2.0;
override waves2b_freqy: f32 = 2.0;
override waves2b_pwx: f32 = 1.0;
override waves2b_pwy: f32 = 1.0;
override waves2b_scalex: f32 = 1.0;
override waves2b_scaleinfx: f32 = 1.0;
override waves2b_scaley: f32 = 1.0;
override waves2b_scaleinfy: f32 = 1.0;
override waves2b_unity: f32 = 1.0;
override waves2b_jacok: f32 = 0.25;

// sn(u) for the parameter 1 - complement. Each of Gauss's transformations brings the wave nearer to a sine.
fn jacobi_sn(u: f32, complement: f32) -> f32 {
    // A parameter above 1 is traded for its reciprocal.
    let parameter = max(1.0 - complement, 1.0);
    var moduli: array<f32, 5>;
    var comodulus = sqrt(abs(complement) / parameter);
    var pace = sqrt(parameter);
    for (var i = 0; i < 5; i++) {
        moduli[i] = (1.0 - comodulus) / (1.0 + comodulus);
        comodulus = 2.0 * sqrt(comodulus) / (1.0 + comodulus);
        pace /= 1.0 + moduli[i];
    }
    var s = sin(pace * u);
    for (var i = 4; i >= 0; i--) {
        s = (1.0 + moduli[i]) * s / (1.0 + moduli[i] * s * s);
    }
    return select(s * inverseSqrt(parameter), tanh(u), complement == 0.0);
}

// Within 1e-4: Bessel's integral by the midpoint rule near 0, and the asymptotic amplitude and phase beyond.
fn bessel_j1(x: f32) -> f32 {
    let nodes = sin(vec4f(1.0, 3.0, 5.0, 7.0) * (PI / 16.0));
    let near = dot(sin(x * nodes), 0.25 * nodes);
    let t = 1.0 / abs(x);
    let phase = abs(x) - 0.75 * PI + t * (3.0 / 8.0 - 21.0 / 128.0 * t * t);
    let far = sqrt(2.0 / PI * t) * (1.0 + 3.0 / 16.0 * t * t) * cos(phase);
    return select(negate_if(far, x < 0.0), near, abs(x) < 6.0);
}

fn wave(x: f32, freq: f32, power: f32) -> f32 {
    let special = select(jacobi_sn(freq * x, clamp(waves2b_jacok, -1.0, 1.0)), bessel_j1(freq * x), power < 0.0);
    let stretched = negate_if(pow(abs(x) + EPSILON, clamp(power, -10.0, 10.0)), x < 0.0);
    return select(sin(freq * stretched), special, abs(power) < 1e-4);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let spread = waves2b_unity + p * p;
    let nearness = select(vec2f(waves2b_unity), vec2f(1.0), spread < vec2f(EPSILON)) / spread;
    let far = vec2f(waves2b_scaleinfx, waves2b_scaleinfy);
    let height = far + nearness * (vec2f(waves2b_scalex, waves2b_scaley) - far);
    return w * (p + height * vec2f(wave(p.y, waves2b_freqx, waves2b_pwx), wave(p.x, waves2b_freqy, waves2b_pwy)));
}
