// Ignores the point and fills a cone with round ends, from a ball of radius `r1` at (dx, dy, dz) to one of `r2` at
// (tx, ty, tz), as far as it lies in the unit cube.
//! adds
//! uses: solid_fill
//! ignores fields

override oroundcone3D_dx: f32 = 0.1;
override oroundcone3D_dy: f32 = 0.0;
override oroundcone3D_dz: f32 = 0.0;
override oroundcone3D_tx: f32 = -0.1;
override oroundcone3D_ty: f32 = 0.35;
override oroundcone3D_tz: f32 = 0.1;
override oroundcone3D_r1: f32 = 0.15;
override oroundcone3D_r2: f32 = 0.05;

fn signed_square(x: f32) -> f32 {
    return x * abs(x);
}

fn solid_contains(q: vec3f) -> bool {
    let start = held_within(vec3f(oroundcone3D_dx, oroundcone3D_dy, oroundcone3D_dz), 1.0);
    let end = held_within(vec3f(oroundcone3D_tx, oroundcone3D_ty, oroundcone3D_tz), 0.5);
    let radii = vec2f(up_to_half(oroundcone3D_r1), up_to_half(oroundcone3D_r2));
    let span = distance(start, end);
    let place = along_and_across(q, start, end) * vec2f(span, 1.0);
    // The sine and the squared cosine of the side's slant. The square is negative if one ball holds the other.
    let sine = (radii.x - radii.y) / span;
    let square = 1.0 - sine * sine;
    // The side ends where it touches the balls.
    let lean = signed_square(sine * place.y);
    if square * signed_square(place.x - span) > lean {
        return distance(q, end) < radii.y;
    }
    if square * signed_square(place.x) < lean {
        return distance(q, start) < radii.x;
    }
    return square >= 0.0 && dot(place, vec2f(sine, sqrt(square))) < radii.x;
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
