// Between red, green and blue and hue, saturation and lightness, all from 0 to 1.

// Grey and pure red have the hue 1.
fn hsl_of(c: vec3f) -> vec3f {
    let most = max(c.r, max(c.g, c.b));
    let least = min(c.r, min(c.g, c.b));
    let chroma = max(most - least, 1e-20);
    let sixths = select(select(4.0 + (c.r - c.g) / chroma, 2.0 + (c.b - c.r) / chroma, c.g == most), (c.g - c.b) / chroma, c.r == most);
    let room = 1.0 - abs(most + least - 1.0);
    return vec3f(select(sixths + 6.0, sixths, sixths > 0.0) / 6.0, (most - least) / max(room, 1e-20), 0.5 * (most + least));
}

fn rgb_of_hsl(hsl: vec3f) -> vec3f {
    let pure = saturate(abs(6.0 * fract(hsl.x + vec3f(0.0, 2.0, 1.0) / 3.0) - 3.0) - 1.0);
    return hsl.z + hsl.y * (1.0 - abs(2.0 * hsl.z - 1.0)) * (pure - 0.5);
}
