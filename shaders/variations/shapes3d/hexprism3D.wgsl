// Ignores the point and fills a hexagonal prism along z, of half height `H`, whose sides are `d` from its axis, as far
// as it lies in the unit cube.
//! adds
//! uses: solid_fill
//! ignores fields

override hexprism3D_d: f32 = 0.3;
override hexprism3D_H: f32 = 0.25;

fn solid_contains(q: vec3f) -> bool {
    return max(abs(q.y), dot(abs(q.xy), cis(PI / 6.0))) < up_to_half(hexprism3D_d) && abs(q.z) < hexprism3D_H;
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
