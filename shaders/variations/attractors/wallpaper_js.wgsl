// Barry Martin's hopalong map for half of the points. The others stay, and replace what earlier variations have added.
// The weight has no effect.
//! uses: discard_sum
//! ignores fields

override wallpaper_js_a: f32 = 1.156;
override wallpaper_js_b: f32 = -0.28;
override wallpaper_js_c: f32 = 21.288;

fn variation(p: vec2f, w: f32) -> vec2f {
    let hop = sign(trunc(p.x)) * sqrt(abs(wallpaper_js_b * p.x - wallpaper_js_c));
    return select(discarding_sum(true, p, p), vec2f(p.y - hop, wallpaper_js_a - p.x), random() < 0.5);
}
