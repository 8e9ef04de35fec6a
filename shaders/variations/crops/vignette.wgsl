// Keeps a disc sharp, and over the next `fade_radius` blurs the points and sends ever more of them to the origin. A
// negative `inner_radius` cuts the disc out.

override vignette_posx: f32 = 0.0;
override vignette_posy: f32 = 0.0;
override vignette_inner_radius: f32 = 0.5;
override vignette_fade_radius: f32 = 0.5;
override vignette_power: f32 = 4.0;
override vignette_blur: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let past = distance(p, vec2f(vignette_posx, vignette_posy)) - abs(vignette_inner_radius);
    let faded = past / max(abs(vignette_fade_radius), EPSILON);
    let draw = pow(random(), 1.0 / max(abs(vignette_power), EPSILON));
    let lost = select(faded > 1.0 - draw, draw > faded, vignette_fade_radius < 0.0);
    let spread = max(faded, 0.0) * random();
    let blurred = p + vignette_blur * spread * spread * random_direction();
    return select(w * blurred, vec2f(0.0), select(lost, vignette_inner_radius < 0.0, past < 0.0));
}
