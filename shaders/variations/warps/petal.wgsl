// Folds the plane into a pair of pointed petals.

fn variation(p: vec2f, w: f32) -> vec2f {
    let disc = cos(p.y) * cis(p.x);
    return w * cos(p.x) * disc * disc * disc;
}
