// Swaps the roles of angle and radius, so that the plane becomes the two halves of a disc, mirrored.

fn variation(p: vec2f, w: f32) -> vec2f {
    let reach = angle(p) / PI;
    return w * vec2f(-abs(reach), reach) * cis(PI / (length(p) + 1.0));
}
