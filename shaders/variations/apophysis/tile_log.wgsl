// Repeats the plane at whole steps along x. The copies fade with distance, more slowly for a larger `spread`.
//! uses: space
//! ignores fields

override tile_log_spread: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let steps = round(tile_log_spread * log(1.0 - random()));
    let moved = w * vec3f(p.x + negate_if(steps, random() < 0.5), p.yz);
    // JWildfire passes on z whatever the flame's setting.
    return vec3f(moved.xy, select(flat_z(p.z, w, false), moved.z, JWILDFIRE));
}
