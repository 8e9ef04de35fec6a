// Ignores the point and fills a triangular prism along z, of half height `h`, whose edges are `d` from its axis. Each
// is at most 0.5.
//! adds
//! uses: solid_fill
//! ignores fields

override triprism3D_d: f32 = 0.25;
override triprism3D_h: f32 = 0.5;

fn solid_contains(q: vec3f) -> bool {
    return max(-2.0 * q.y, sqrt(3.0) * abs(q.x) + q.y) < up_to_half(triprism3D_d) && abs(q.z) < triprism3D_h;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    for (var i = 0; i < SOLID_TRIES; i++) {
        let spot = random_in_unit_cube();
        hidden = !solid_contains(spot);
        if !hidden {
            return w * spot;
        }
    }
    return vec3f(0.0);
}
