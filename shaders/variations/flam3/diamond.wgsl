// Scales the direction by the cosine and the sine of the radius.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * normalize(p) * cis(length(p));
}
