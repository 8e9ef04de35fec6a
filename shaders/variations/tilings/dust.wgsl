// Gathers each unit square into one speck of a disc of dust. The specks stand on `density` rays and as many circles
// until `distortion` scatters them, and `power` draws them towards the centre.
//! uses: exact sine_hash grid_hash

override dust_density: f32 = 5.0;
override dust_distortion: f32 = 1.0;
override dust_power: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let density = max(abs(dust_density), EPSILON);
    let cell = floor(abs(p));
    // The factor keeps an inexact division from missing an exact multiple.
    let repeats = floor(cell / density * 1.0000005);
    let place = (cell - repeats * density) / dust_density;

    let rates = negate_if(1.0, dust_density < 0.0) * hash_rates();
    let for_angle = cell_phase(vec2i(cell), rates / density) - cell_phase(vec2i(repeats), rates);
    let for_radius = cell_phase(vec2i(cell), rates.yx / density) - cell_phase(vec2i(repeats), rates.yx);
    let polar = place + dust_distortion * vec2f(seeded_hash(for_angle, 1.0), seeded_hash(for_radius, 2.0));
    return w * exp(dust_power * log(polar.y)) * cis(TAU * polar.x);
}
