// Disc turned inside out: the angle becomes a radius, and the whole range of radii half a turn.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w / PI * angle(p) * cis(PI / (length(p) + 1.0));
}
