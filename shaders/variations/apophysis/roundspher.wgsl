// Spherical with its pole rounded off, so that the plane folds into a disc. The weight counts twice.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * w / (1.0 + 4.0 / (PI * PI) * dot(p, p)) * p;
}
