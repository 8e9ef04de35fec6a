// Ignores the point and fills an open ring of radius `R1`, whose tube has the radius `R2`, as far as it lies in the
// unit cube. Its round ends lie in the directions (±dx, dy).
//! adds
//! uses: solid_fill
//! ignores fields

override cappedtorus3D_dx: f32 = 0.866025;
override cappedtorus3D_dy: f32 = -0.5;
override cappedtorus3D_R1: f32 = 0.25;
override cappedtorus3D_R2: f32 = 0.15;

fn solid_contains(q: vec3f) -> bool {
    let end = vec2f(clamp(cappedtorus3D_dx, 0.0, 1.0), clamp(cappedtorus3D_dy, -5.0, 5.0));
    let radii = vec2f(up_to_half(cappedtorus3D_R1), up_to_half(cappedtorus3D_R2));
    let flat = vec2f(abs(q.x), q.y);
    let outward = select(length(flat), dot(flat, end), end.y * flat.x > end.x * flat.y);
    // The squared distance from the ring. An `end` longer than 1 can make it negative, which hollows the ends.
    let square = dot(q, q) + radii.x * (radii.x - 2.0 * outward);
    return square >= 0.0 && square < radii.y * radii.y;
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
