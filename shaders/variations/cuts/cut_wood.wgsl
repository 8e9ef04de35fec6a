// Cuts out level lines that noise bends into the grain of wood.
//! uses: discard_sum stencil exact far_cells sine_hash cell_noise
//! ignores fields

override cut_wood_shiftX: f32 = 0.0;
override cut_wood_shiftY: f32 = 0.0;
override cut_wood_freq: f32 = 1.8;
override cut_wood_smooth: f32 = 1.0;
override cut_wood_LineCount: f32 = 20.0;
override cut_wood_LineWidth: f32 = 0.2;
override cut_wood_mode: i32 = 1;
override cut_wood_zoom: f32 = 2.5;
override cut_wood_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = corner_probe(p, cut_wood_mode);
    let q = cut_wood_zoom * at + vec2f(cut_wood_shiftX, cut_wood_shiftY);
    let noise = cell_noise(place_at(clamp(cut_wood_freq, 0.1, 2.0) * q, vec2f(0.0)));
    let bent = cmul(q - 0.5, cis(pow(noise, saturate(cut_wood_smooth)))) + 0.5;
    let line = clamp(cut_wood_LineCount, 1.0, 50.0) * bent.y;
    let on_line = abs(fract(line) - 0.5) < clamp(cut_wood_LineWidth, 0.1, 0.5);
    return corner_cut(p, w, at, cut_wood_mode, on_line, cut_wood_invert);
}
