// A random point of a conic section, in the direction of the point.

override conic_eccentricity: f32 = 1.0;
override conic_holes: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let direction = normalize(p);
    let outline = w * conic_eccentricity / (1.0 + conic_eccentricity * direction.x);
    return (random() - conic_holes) * outline * direction;
}
