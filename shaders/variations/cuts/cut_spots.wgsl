// Keeps ragged spots, the hollows of fractal noise.
//! uses: discard_sum stencil exact far_cells java_random seed_offset sine_hash cell_noise
//! ignores fields

override cut_spots_mode: i32 = 1;
override cut_spots_seed: f32 = 0.0;
override cut_spots_zoom: f32 = 0.3;
override cut_spots_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_spots_mode, 1.0);
    let place = place_at(43.0 * cut_spots_zoom * at, seed_offset(cut_spots_seed));
    var height = 0.0;
    for (var octave = 0; octave < 6; octave++) {
        let parts = 1 << u32(octave);
        height += 0.5 * cell_noise(subdivided(place, parts)) / f32(parts);
    }
    return cut(p, w, at, height >= 0.4, cut_spots_invert);
}
