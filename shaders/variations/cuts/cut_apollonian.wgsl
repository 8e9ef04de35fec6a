// Keeps the circles of an Apollonian gasket.
//! uses: discard_sum stencil
//! ignores fields

override cut_apollonian_mode: i32 = 1;
override cut_apollonian_levels: i32 = 4;
override cut_apollonian_zoom: f32 = 2.0;
override cut_apollonian_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_apollonian_mode, 0.5);
    var z = clamp(cut_apollonian_zoom, 0.1, 50.0) * at;
    var magnification = 1.0;
    for (var i = 0; i < clamp(cut_apollonian_levels, 1, 10); i++) {
        z = 2.0 * fract(0.5 * z + 0.5) - 1.0;
        let inversion = 1.34 / dot(z, z);
        z *= inversion;
        magnification *= inversion;
    }
    return cut(p, w, at, abs(z.y) > 0.004 * magnification, cut_apollonian_invert);
}
