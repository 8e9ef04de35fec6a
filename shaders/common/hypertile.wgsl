// In the tiling of the Poincaré disc by p-gons that meet q at a corner: the distance from the middle tile's centre to
// its neighbours'. It is 0 for a tiling of the flat plane, and taken as 1 for one of the sphere.
fn hypertile_stride(p: f32, q: f32) -> f32 {
    let square = (cos(TAU / p) + cos(TAU / q)) / (1.0 + cos(TAU / q));
    return select(1.0, sqrt(max(square, 0.0)), square > -1e-6);
}

// Slides the Poincaré disc so that its centre lands on `to`.
fn hypertile_slide(z: vec2f, to: vec2f) -> vec2f {
    return cdiv(z + to, vec2f(1.0, 0.0) + cmul(conj(to), z));
}
