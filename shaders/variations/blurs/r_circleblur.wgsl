// Gathers the points into discs of random sizes, strewn about a grid out to the radius `n`.
//! uses: exact sine_hash
//! ignores fields

override r_circleblur_n: f32 = 1.0;
override r_circleblur_seed: f32 = 0.0;
override r_circleblur_dist: f32 = 0.5;
override r_circleblur_min: f32 = 0.1;
override r_circleblur_max: f32 = 1.0;

// A cell's random number between -1 and 1, which has the sign of the hash's sine.
fn signed_hash(cell: vec2f, kx: f32, ky: f32) -> f32 {
    let phase = cell_phase(vec2i(cell), decimals(kx, ky)) + phase_of(1, decimal(r_circleblur_seed));
    let hash = phase_hash(phase, exact(43758.0, 0.5453));
    return hash - f32(phase >= 0x80000000u && hash > 0.0);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let r = length(p) % abs(r_circleblur_n);
    let cell = round(r * cis(angle(p) + r));
    let offset = vec2f(signed_hash(cell, 269.5, 183.3), signed_hash(cell, 127.1, 311.7));
    let size = mix(r_circleblur_min, r_circleblur_max, signed_hash(cell, 78.233, 12.9898));
    return w * (cell + r_circleblur_dist * offset + 0.5 * size * sqrt(random()) * random_direction());
}
