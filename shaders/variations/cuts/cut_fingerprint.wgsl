// Cuts out the ridges of a fingerprint, which fork and end at fifty random places.
//! differs: For some seeds the ridges fork elsewhere than in JWildfire, since that hangs on the last bit of a sine.
//! uses: discard_sum stencil exact space
//! ignores fields

override cut_fingerprint_seed: f32 = 10000.0;
override cut_fingerprint_mode: i32 = 1;
override cut_fingerprint_zoom: f32 = 20.0;
override cut_fingerprint_width: f32 = 0.8;
override cut_fingerprint_invert: i32 = 0;

// A random point of the square from -1 to 1. Each feeds the next, so every digit counts.
fn scrambled(p: vec2f) -> vec2f {
    let along_x = vec2f(exact(63.0, 0.31), exact(395.0, 0.467));
    let along_y = vec2f(exact(127.0, 0.63), exact(213.0, 0.799));
    let phases = p.x * along_x + p.y * along_y;
    return 2.0 * fract(sin(phases) * exact(43141.0, 0.59265)) - 1.0;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = centred_probe(p.xy, cut_fingerprint_mode, 0.5);
    let q = clamp(cut_fingerprint_zoom, 1.0, 100.0) * at;
    var fork = vec2f(7.0 * trunc(cut_fingerprint_seed), 0.0);
    var winding = 0.0;
    // Two short loops are unrolled, so the host finds the forks in f64.
    for (var half = 0; half < 2; half++) {
        for (var i = 0; i < 25; i++) {
            let sense = sign(fork.x);
            fork = scrambled(fork) * vec2f(15.0, 20.0);
            winding += sense * diamond_angle((q - fork).yx);
        }
    }
    let from_core = q + abs(scrambled(fork));
    let ridge = length(from_core) + 0.319 * (winding + diamond_angle(from_core));
    let groove = clamp(cut_fingerprint_width, 0.02, 1.0) * fade_out(length(q * vec2f(0.7, 0.5)) - 9.0, 1.0);
    let kept = cut(p.xy, w, at, 2.0 * fract(0.5 * ridge) <= groove, cut_fingerprint_invert);
    return vec3f(kept, flat_z(p.z, select(w, 0.0, hidden), false));
}
