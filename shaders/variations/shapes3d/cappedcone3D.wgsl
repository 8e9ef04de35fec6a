// Ignores the point and fills a cone along y, of half height `h`, with flat ends of the radii `r1` and `r2`, as far as
// it lies in the unit cube.
//! adds
//! uses: solid_fill
//! ignores fields

override cappedcone3D_h: f32 = 0.5;
override cappedcone3D_r1: f32 = 0.1;
override cappedcone3D_r2: f32 = 0.3;

fn solid_contains(q: vec3f) -> bool {
    let size = held_within(vec3f(cappedcone3D_r1, cappedcone3D_r2, cappedcone3D_h), 1.0);
    return abs(q.y) < size.z && length(q.xz) < mix(size.x, size.y, 0.5 + 0.5 / size.z * q.y);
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
