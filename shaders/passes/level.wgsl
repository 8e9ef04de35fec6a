// The level for a colour: the palette's, or the white of the palette's one level times the colour's own three bytes.
// A pass that uses this binds `palette`, whose row starts at `levels`. The host declares RGB.
fn level_of(levels: u32, color: f32, draw: u32) -> vec2u {
    if RGB != 0 {
        let white = palette[levels].y >> 16;
        let scaled = ((vec3u(u32(color)) >> vec3u(0, 8, 16)) & vec3u(255)) * white / 255;
        return vec2u(scaled.r | (scaled.g << 16), scaled.b | (white << 16));
    }
    return palette[levels + min(u32(fma(color, k.level_scale, unit(draw) * k.level_spread)), k.last_level)];
}
