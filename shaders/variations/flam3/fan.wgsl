// Blades whose width and offset come from the xform's own translation, with the axes swapped.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * swap_blades(p, PI * (coef_e * coef_e + EPSILON), coef_f).yx;
}
