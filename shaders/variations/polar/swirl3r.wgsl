// Twists the ring between the radii `min` and `max` into a logarithmic spiral. The rest turns with the nearer rim.

override swirl3r_shift: f32 = 0.5;
override swirl3r_min: f32 = 0.5;
override swirl3r_max: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let inner = max(min(swirl3r_min, swirl3r_max), 0.0);
    let outer = max(max(swirl3r_min, swirl3r_max), 0.0);
    let r = clamp(length(p), inner, outer);
    return w * cmul(p, cis(select(0.0, swirl3r_shift * log(r), r > 0.0)));
}
