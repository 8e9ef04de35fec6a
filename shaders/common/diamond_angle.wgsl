// The angle as JWildfire's patterns measure it: along a diamond and not a circle. It is up to 4° off, which shows.
fn diamond_angle(p: vec2f) -> f32 {
    return negate_if(0.5 * PI * (1.0 - p.x / (abs(p.x) + abs(p.y) + TINY)), p.y < 0.0);
}
