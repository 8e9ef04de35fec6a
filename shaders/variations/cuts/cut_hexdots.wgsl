// Keeps dots in a hexagonal pattern.
//! uses: discard_sum stencil
//! ignores fields

override cut_hexdots_mode: i32 = 1;
override cut_hexdots_size: f32 = 0.5;
override cut_hexdots_zoom: f32 = 4.0;
override cut_hexdots_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_hexdots_mode, 0.5);
    let rectangle = vec2f(1.0, 1.732);
    let from_middle = abs(fract(clamp(cut_hexdots_zoom, 0.1, 50.0) * at / rectangle) - 0.5) * rectangle;
    let from_corner = 0.5 * rectangle - from_middle;
    let nearest = min(dot(from_middle, from_middle), dot(from_corner, from_corner));
    return cut(p, w, at, 3.2 * nearest > clamp(cut_hexdots_size, 0.01, 1.0), cut_hexdots_invert);
}
