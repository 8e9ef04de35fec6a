// Ignores the point and fills an octagonal prism along z, of half height `H`, whose sides are `R` from its axis. Each
// is at most 0.5.
//! adds
//! uses: solid_fill
//! ignores fields

override octogonprism3D_R: f32 = 0.25;
override octogonprism3D_H: f32 = 0.5;

fn solid_contains(q: vec3f) -> bool {
    let size = abs(q);
    let reach = max(max(size.x, size.y), sqrt(0.5) * (size.x + size.y));
    return reach < up_to_half(octogonprism3D_R) && size.z < octogonprism3D_H;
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
