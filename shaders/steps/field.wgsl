// An xform's weighting field: a number from about -1 to 1 at each place, which is given as x.
//! uses: lattice_noise cell_offsets
//! image: map

// The order is that of `FieldKind`. The kind after each of the middle four is its fractal sum.
const CELLULAR = 1;
const CUBIC = 2;
const PERLIN = 4;
const SIMPLEX = 6;
const VALUE = 8;
const WHITE = 10;
const IMAGE = 11;

override wfield_type: i32;
override wfield_noise_seed: i32;
override wfield_noise_frequency: f32;
// How octaves are summed: 0 as they are, 1 as billows, and 2 as ridges.
override wfield_fract_noise_fract_type: i32;
override wfield_fract_noise_octaves: i32;
override wfield_fract_noise_gain: f32;
override wfield_fract_noise_lacunarity: f32;
// The order is that of `CellResult`.
override wfield_cell_noise_return_type: i32;
// 0 for the squared distance, 1 for the distance along the axes, and 2 for their sum.
override wfield_cell_noise_dist_function: i32;
override wfield_cmap_xsize: f32;
override wfield_cmap_ysize: f32;
override wfield_cmap_xcentre: f32;
override wfield_cmap_ycentre: f32;

fn octave(seed: i32, p: vec3f) -> f32 {
    switch wfield_type & ~1 {
        case CUBIC: { return cubic_noise(seed, p); }
        case SIMPLEX: { return tetrahedron_noise(seed, p); }
        default: { return corner_noise(seed, p, (wfield_type & ~1) == PERLIN); }
    }
}

fn fractal(p: vec3f) -> f32 {
    var total = 0.0;
    var amplitudes = 0.0;
    var amplitude = 1.0;
    var scale = 1.0;
    for (var number = 0; number < max(wfield_fract_noise_octaves, 1); number++) {
        let noise = octave(wfield_noise_seed + number, scale * p);
        switch wfield_fract_noise_fract_type {
            case 0: { total += amplitude * noise; }
            case 1: { total += amplitude * (2.0 * abs(noise) - 1.0); }
            default: { total += negate_if(amplitude, number > 0) * (1.0 - abs(noise)); }
        }
        amplitudes += amplitude;
        amplitude *= wfield_fract_noise_gain;
        scale *= wfield_fract_noise_lacunarity;
    }
    return select(total / amplitudes, total, wfield_fract_noise_fract_type == 2);
}

fn cellular(p: vec3f) -> f32 {
    let middle = floor(p + 0.5);
    var nearest = 999999.0;
    var second = nearest;
    var nearest_cell = vec3i(0);
    for (var number = 0; number < 27; number++) {
        let shift = vec3i(number / 9, number / 3 % 3, number % 3) - 1;
        let cell = vec3i(middle) + shift;
        let offset = middle - p + vec3f(shift) + CELL_OFFSETS[lattice_hash(wfield_noise_seed, cell) & 255];
        let along_axes = select(dot(abs(offset), vec3f(1.0)), 0.0, wfield_cell_noise_dist_function == 0);
        let away = along_axes + select(dot(offset, offset), 0.0, wfield_cell_noise_dist_function == 1);
        nearest_cell = select(nearest_cell, cell, away < nearest);
        second = max(min(second, away), nearest);
        nearest = min(nearest, away);
    }
    let results = array(second, lattice_value(0, nearest_cell) + 1.0, nearest, second + nearest, second - nearest, second * nearest, nearest / second);
    return results[wfield_cell_noise_return_type] - 1.0;
}

fn field(p: vec3f) -> f32 {
    let scaled = wfield_noise_frequency * p;
    switch wfield_type {
        case CELLULAR: { return cellular(scaled); }
        case CUBIC, PERLIN, SIMPLEX, VALUE: { return octave(wfield_noise_seed, scaled); }
        case WHITE: {
            let bits = bitcast<vec3i>(scaled);
            return lattice_value(wfield_noise_seed, bits ^ (bits >> vec3u(16)));
        }
        case IMAGE: {
            let place = (p.xy - vec2f(wfield_cmap_xcentre, wfield_cmap_ycentre)) / vec2f(wfield_cmap_xsize, wfield_cmap_ysize);
            return 0.5 - image_blend((place + 0.5) * vec2f(vec2i(IMAGE_WIDTH, IMAGE_HEIGHT))).r;
        }
        default: { return fractal(scaled); }
    }
}

fn variation(p: vec3f, w: f32) -> vec3f {
    return vec3f(field(p), 0.0, 0.0);
}
