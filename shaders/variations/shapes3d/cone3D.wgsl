// Ignores the point and fills a cone with its tip at the origin, as far as it lies in the unit cube. It widens by `w`
// over a length of `h`, down to y = -`Ty`, or without end if `Ty` is negative.
//! adds
//! uses: solid_fill
//! ignores fields

override cone3D_w: f32 = 0.25;
override cone3D_h: f32 = 0.25;
override cone3D_Ty: f32 = 0.1;

fn solid_contains(q: vec3f) -> bool {
    let slope = saturate(vec2f(cone3D_w, cone3D_h));
    return slope.y > 0.0 && slope.y * length(q.xz) < -slope.x * q.y && (cone3D_Ty < 0.0 || q.y > -cone3D_Ty);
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
