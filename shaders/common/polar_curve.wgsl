// The point of a curve at the given bearing and radius, or with the chance `filled` a point on the way there.
fn on_or_within(a: f32, radius: f32, filled: f32) -> vec2f {
    return radius * select(1.0, random(), random() < filled) * cis(a).yx;
}
