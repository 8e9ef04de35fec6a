// A fractal like a glowing circuit board.
//! uses: pattern

struct Circuit {
    time: f32,
    rate: f32,
    intensity: f32,
    focus: f32,
    pulse: f32,
    loops: f32,
    zoom: f32,
}

// The colour at one spot, and how much it adds to the exposure.
fn circuit_sample(start: vec2f, shift: f32, circuit: Circuit) -> vec4f {
    let last = floor(circuit.loops / 4.0 + floor(5.0 * circuit.zoom));
    var z = start;
    var to_track = 1000.0;
    var to_node = 1000.0;
    var layer = 1.0;
    for (var i = 0; i < 11; i++) {
        z = abs(z) / clamp(dot(z, z), 0.1, 0.5) - shift;
        let past_ring = length(z) - 0.25;
        let gap = min(max(abs(min(z.x, z.y)), -past_ring), abs(past_ring));
        layer = select(layer, f32(i + 1), gap <= to_track);
        to_track = min(to_track, gap);
        to_node = min(to_node, 0.1 * length(z));
        if f32(i) >= last {
            break;
        }
    }
    let width = circuit.intensity * circuit.zoom * layer;
    let node = pow(max(width - to_node, 0.0) / width, 6.0);
    let track = pow(max(width - to_track, 0.0) / width, 0.25);
    let beat = 0.4 + fract(layer / 9.0 - shift * circuit.pulse + 2.0 * to_node);
    let board = beat * normalize(vec3f(0.55, 0.85, 0.1 + 0.1 * layer));
    return vec4f(board + node * (10.0 - layer) * vec3f(3.0, 2.1, 0.9), max(track, node));
}

// The exposure is a running mean over samples, which lie apart by a part of one of `pixels`.
fn circuits(at: vec2f, circuit: Circuit, pixels: f32) -> vec3f {
    let rate = circuit.rate;
    var phase = 0.01 * circuit.time * rate;
    phase -= select(0.0, 8.0 * rate, phase > 6.0 * rate);
    let shift = select(8.0 * rate - phase, 2.0 * rate + phase, phase < 4.0 * rate);
    let drift = cis(cos(PI * shift) + sin((PI + 1.0) * shift)).yx / PI;
    let scale = 1.05 - circuit.zoom;
    let centre = scale * (turned(at, -shift) - drift);
    let blur = circuit.zoom * circuit.focus + 0.25 * shift;
    let spacing = 0.25 * scale * blur / pixels * inverseSqrt(1.0 - 0.01 * dot(at, at));
    let samples = floor(circuit.loops);
    var exposure = remembered.x;
    var rgb = vec3f(0.0);
    for (var i = 0; i < 24; i++) {
        let spot = circuit_sample(centre + spacing * vec2f(f32(i / 6), f32(i % 6)), shift, circuit);
        rgb = spot.rgb;
        exposure += spot.a;
        if f32(i) >= samples {
            break;
        }
    }
    exposure /= samples;
    remembered.x = select(0.0, exposure, abs(exposure) < 1e30);
    return mix(vec3f(0.15), rgb / samples, exposure) * (1.0 - length(at)) * vec3f(1.2, 1.1, 1.0);
}
