// Tone mapping, compiled for every backend as a variation is. Two of the files in tone/ complete it.

override brightness: f32;
override gamma: f32;
override gamma_threshold: f32;
override vibrancy: f32;
override highlight_power: f32;
override background_red: f32;
override background_green: f32;
override background_blue: f32;
// 1 to leave the background out and give an alpha, else 0.
override transparent: f32;
// How many times white the brightest colour is. The colours are divided by it.
override headroom: f32;
// The level of a channel at 1: 256 in flam3, 255 elsewhere.
override full: f32;
// The level of a channel that a filter's negative lobe has taken below zero. flam3 gets NaN, which it clamps to full.
override speck: f32;

// From a pixel's filtered log density, at brightness 1, to its colour from 0 to 255 and its alpha from 0 to 1.
fn tone(exposure: vec4f, position: vec2f) -> vec4f {
    let light = balanced(brightness * exposure);
    let density = light.a;
    var alpha = 0.0;
    var color = vec3f(0.0);
    if density > 0.0 {
        alpha = pow(abs(density), 1.0 / gamma);
        // Near black the curve blends into a straight line, which keeps lone samples dim.
        if density < gamma_threshold {
            alpha = mix(density * pow(gamma_threshold, 1.0 / gamma - 1.0), alpha, density / gamma_threshold);
        }
        color = tame_highlights(full * vibrancy * alpha * (light.rgb / density));
        alpha = min(covering(alpha), 1.0);
    }
    color += full * (1.0 - vibrancy) * pow(abs(light.rgb), vec3f(1.0 / gamma));
    let lit = as_solid(exposure, vec4f(select(color, vec3f(speck), light.rgb < vec3f(0.0)), alpha));
    color = before_background(lit.rgb);
    alpha = lit.a;

    if transparent > 0.0 {
        color = select(vec3f(0.0), color / alpha, alpha > 0.0);
    } else {
        color += showing_through(full * background(position), alpha);
        alpha = 1.0;
    }
    return vec4f(clamp(after_background(color) / headroom + rounding(), vec3f(0.0), vec3f(255.0)), alpha);
}

fn tame_highlights(color: vec3f) -> vec3f {
    let peak = max(color.r, max(color.g, color.b));
    if peak <= 255.0 {
        return color;
    }
    let fit = 255.0 / peak;
    if highlight_power >= 0.0 {
        // Keep the hue and fade to white.
        return 255.0 - pow(abs(fit), highlight_power) * (255.0 - fit * color);
    }
    return color * mix(fit, 1.0, min(1.0, -highlight_power));
}
