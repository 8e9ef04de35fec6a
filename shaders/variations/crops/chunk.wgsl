// Keeps the points on one side of a conic section, and sends the others to the origin. The weight does not scale them.
//! uses: space
//! ignores fields

override chunk_a: f32 = 1.0;
override chunk_b: f32 = 0.0;
override chunk_c: f32 = 1.0;
override chunk_d: f32 = 0.0;
override chunk_e: f32 = 0.0;
override chunk_f: f32 = -1.0;
override chunk_mode: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let level = w * (p.x * (chunk_a * p.x + chunk_b * p.y + chunk_d) + p.y * (chunk_c * p.y + chunk_e) + chunk_f);
    return select(vec3f(0.0), vec3f(p.xy, flat_z(p.z, w, false)), (level > 0.0) == (chunk_mode > 0));
}
