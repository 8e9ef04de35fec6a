// Gathers the plane into a square: each coordinate is the elliptic angle about the foci ±1 on its own axis.

fn variation(p: vec2f, w: f32) -> vec2f {
    return 2.0 / PI * w * vec2f(atan2(p.x, confocal_ellipse(p).y), atan2(p.y, confocal_ellipse(p.yx).y));
}
