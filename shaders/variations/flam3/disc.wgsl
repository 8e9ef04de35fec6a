// Exchanges the roles of bearing and radius.
//! carries z

fn variation(p: vec2f, w: f32) -> vec2f {
    return w / PI * bearing(p) * cis(PI * length(p)).yx;
}
