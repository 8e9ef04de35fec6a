// Works out the red, green and blue that a point is plotted with. They replace its colour coordinate, a byte each.
//! uses: step hsl

override is_modulated: i32;
override is_faded: i32;
// The level that the largest byte stands for.
override rgb_range: f32;
override cam_zdimcolor_0: f32;
override cam_zdimcolor_1: f32;
override cam_zdimcolor_2: f32;

const LUMINANCE = vec3f(0.299, 0.588, 0.113);

fn modulated(plain: vec3f) -> vec3f {
    // The power is taken of levels from 0 to 255, so it also changes the brightness.
    let level = 255.0 * dot(plain, LUMINANCE);
    let powered = plain * pow(max(level, 1e-8), modulation.x / (4.2 - modulation.x));
    let contrasted = 0.5 + (powered - 0.5) / (1.0 - modulation.y / 2.4);
    let saturated = contrasted + modulation.z * (contrasted - dot(contrasted, LUMINANCE));
    let hsl = hsl_of(saturate(saturated));
    // The hue stops at red, and does not go round.
    let turned = rgb_of_hsl(vec3f(saturate(hsl.x + modulation.w), hsl.yz));
    return select(saturated, turned, abs(modulation.w) > 1e-8);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    var shown = point_rgb;
    if is_modulated != 0 {
        shown = modulated(shown);
    }
    if is_faded != 0 {
        shown = mix(vec3f(cam_zdimcolor_0, cam_zdimcolor_1, cam_zdimcolor_2), shown, clarity);
    }
    // A comparison turns NaN into 0 on every device, where `saturate` may not.
    let levels = select(vec3f(0.0), min(shown * (255.0 / rgb_range), vec3f(255.0)), shown > vec3f(0.0));
    color = dot(floor(levels + 0.999 * random()), vec3f(1.0, 256.0, 65536.0));
    return p;
}
