// The steps of tone.wgsl for a flame with curves or JWildfire's settings. The engine adds `curve_0` to `curve_3`.

override gain_red: f32;
override gain_green: f32;
override gain_blue: f32;
override cover: f32;
override more_saturation: f32;
// 1 where the curves apply, else 0. Apophysis keeps them off the background.
override curves_before: f32;
override curves_after: f32;

// 1 for JWildfire's arithmetic in 8 bits, which rounds the flame's colour and truncates the background's, else 0.
override in_bytes: f32;
// 1 if the exposure holds the lit colours of a solid and the share of each pixel that it covers, else 0.
override solid: f32;

fn as_solid(exposure: vec4f, toned: vec4f) -> vec4f {
    let alpha = min(covering(pow(max(exposure.a, 0.0), 1.0 + 1.0 / gamma)), 1.0);
    return select(toned, vec4f(255.0 * max(exposure.rgb, vec3f(0.0)), alpha), solid > 0.0);
}

fn showing_through(behind: vec3f, alpha: f32) -> vec3f {
    let truncated = floor(round(255.0 * (1.0 - alpha)) * round(behind) / 256.0);
    return select((1.0 - alpha) * behind, truncated, in_bytes > 0.0 && alpha > 0.0);
}

fn rounding() -> f32 {
    return 0.5 * in_bytes;
}

fn balanced(light: vec4f) -> vec4f {
    return light * vec4f(gain_red, gain_green, gain_blue, 1.0);
}

fn covering(alpha: f32) -> f32 {
    return max(cover * alpha, 0.0);
}

fn before_background(color: vec3f) -> vec3f {
    // Apophysis passes over a channel that is brighter than white.
    return select(color, select(curved(color), color, color > vec3f(256.0)), curves_before > 0.0);
}

fn after_background(color: vec3f) -> vec3f {
    let bent = select(color, curved(color), curves_after > 0.0);
    return select(saturated(bent), bent, more_saturation == 0.0);
}

fn curved(color: vec3f) -> vec3f {
    let level = color / full;
    return full * vec3f(curve_1(curve_0(level.r)), curve_2(curve_0(level.g)), curve_3(curve_0(level.b)));
}

// What one cubic of a curve has added by x.
fn rise(x: f32, start: f32, width: f32, slope: f32, bend: f32, twist: f32) -> f32 {
    let u = clamp(x - start, 0.0, width);
    return u * (slope + u * (bend + u * twist));
}

// At one hue and lightness, saturation is the distance from grey as a share of what there is room for.
fn saturated(unclipped: vec3f) -> vec3f {
    let color = clamp(unclipped, vec3f(0.0), vec3f(255.0));
    let most = max(color.r, max(color.g, color.b));
    let grey = (most + min(color.r, min(color.g, color.b))) / 2.0;
    let room = min(grey, 255.0 - grey);
    let distance = clamp(most - grey + more_saturation * room, 0.0, room);
    // Half a level from grey, a hue is a rounding error.
    return grey + (color - grey) * (distance / max(most - grey, 0.5));
}
