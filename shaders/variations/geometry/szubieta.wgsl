// Draws a grid of discs, coloured by a formula of the bits of their column and row.
//! uses: strokes
//! ignores fields

override szubieta_width: f32 = 128.0;
override szubieta_height: f32 = 128.0;
override szubieta_type: i32 = 0;
override szubieta_scale: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let size = floor(clamp(vec2f(szubieta_width, szubieta_height), vec2f(32.0), vec2f(256.0)));
    let cell = vec2f(random_below(size.x), random_below(size.y));
    let i = i32(cell.x);
    let j = i32(cell.y);
    color = f32(select(abs(i * i + j * j - 2 * (i | j)) % 255, i & (2 * (j - (i ^ j))), szubieta_type > 0)) / 255.0;
    return 0.1 * w * (cell - 0.5 * size + saturate(szubieta_scale) * in_polygon(20.0, 0.0));
}
