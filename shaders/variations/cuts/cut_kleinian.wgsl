// Cuts out the limit set of a Kleinian group in Maskit's form, by Jos Leys's method. `time` changes the group.
//! uses: discard_sum stencil
//! ignores fields

override cut_kleinian_mode: i32 = 1;
override cut_kleinian_zoom: f32 = 2.0;
override cut_kleinian_boxSize: f32 = 1.0;
override cut_kleinian_time: f32 = 0.0;
override cut_kleinian_NIters: i32 = 150;
override cut_kleinian_Dx: f32 = 0.0;
override cut_kleinian_Dy: f32 = -0.955;
override cut_kleinian_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_kleinian_mode, 0.5);
    let trace = mix(vec2f(1.8462756, 0.09627581), vec2f(1.958591, 0.0112786), 0.5 + 0.5 * saturate(cut_kleinian_time));
    let top = vec2f(-trace.y, trace.x);
    let period = 2.0 * cut_kleinian_boxSize;
    var z = cut_kleinian_zoom * at - vec2f(cut_kleinian_Dx, cut_kleinian_Dy);
    var last = z + 1.0;
    var before_last = z - 1.0;
    var escaped = false;
    for (var i = 0; i < clamp(cut_kleinian_NIters, 0, 150); i++) {
        z.x -= period * floor((z.x - z.y * top.x / top.y) / period + 0.5);
        // A curve through the middle of the strip parts the domain of the generator from that of its inverse.
        let offset = z - 0.5 * top;
        let rise = 1.0 - exp((15.0 * (1.95 - top.y) - 7.2) * abs(offset.x));
        let above = offset.y >= sign(offset.x) * (0.5 * top.y - 0.4875) * rise;
        z = top + crecip(select(z, top - z, above));
        let cycles = dot(z - before_last, z - before_last) < 1e-6;
        escaped = !cycles && (z.y < 0.0 || z.y > top.y);
        if cycles || escaped {
            break;
        }
        before_last = last;
        last = z;
    }
    return cut(p, w, at, !escaped, cut_kleinian_invert);
}
