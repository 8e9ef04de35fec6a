// Keeps upright stripes with a whirl in their middle, in the manner of Vasarely.
//! uses: discard_sum stencil
//! ignores fields

override cut_vasarely_mode: i32 = 1;
override cut_vasarely_zoom: f32 = 1.0;
override cut_vasarely_invert: i32 = 0;
override cut_vasarely_size: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_vasarely_mode, 1.0);
    let q = cut_vasarely_zoom * at;
    let whirl = max(2.0 - length(q) / cut_vasarely_size, 0.0);
    let stripe = sin(150.0 * length(q) * sin(diamond_angle(q) + 1.57 + 4.0 * whirl * whirl));
    return cut(p, w, at, abs(q.x) >= 1.0 || stripe < -0.4, cut_vasarely_invert);
}
