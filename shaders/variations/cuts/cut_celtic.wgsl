// Cuts out a Celtic pattern of three-pointed stars, in three staggered layers.
//! uses: discard_sum stencil
//! ignores fields

override cut_celtic_mode: i32 = 1;
override cut_celtic_zoom: f32 = 5.0;
override cut_celtic_invert: i32 = 0;

const ROWS = 1.155;

fn disc(q: vec2f, radius: f32) -> f32 {
    return smoothstep(0.0, 0.02, radius - length(q));
}

// A disc with three bites out of it, in each brick of a wall.
fn layer(p: vec2f) -> f32 {
    let brick = fract(p + vec2f(0.5 * step(0.5, fract(0.5 * p.y)), 0.0));
    let q = vec2f(brick.x - 0.5 * ROWS, brick.y / ROWS - 0.5);
    let bite = vec2f(0.5, 0.288675);
    let bites = disc(q - bite, 0.45) + disc(q + conj(bite), 0.45) + disc(q + vec2f(0.0, 2.0 * bite.y), 0.45);
    return disc(q, 0.38) * (1.0 - bites);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = corner_probe(p, cut_celtic_mode);
    let q = cut_celtic_zoom * at * vec2f(1.0, ROWS);
    let cover = layer(q) + layer(q - vec2f(0.5, 0.288675)) + layer(q - vec2f(0.0, 0.65));
    return corner_cut(p, w, at, cut_celtic_mode, cover > 0.0, cut_celtic_invert);
}
