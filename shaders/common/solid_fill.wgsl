// For variations that fill a solid. Each declares `fn solid_contains(q: vec3f) -> bool`.

// A random point of the part of the solid that lies in the unit cube around the origin. If 50 tries all miss, the point
// is hidden, so a small solid is dimmer, as in JWildfire.
fn random_in_solid() -> vec3f {
    var spot = vec3f(0.0);
    var found = false;
    for (var i = 0; i < 50; i++) {
        spot = vec3f(random(), random(), random()) - 0.5;
        found = solid_contains(spot);
        if found {
            break;
        }
    }
    hidden = !found;
    return select(vec3f(0.0), spot, found);
}

// Keeps a length within the cube's half side.
fn up_to_half(size: f32) -> f32 {
    return clamp(size, 0.0, 0.5);
}

// Keeps each coordinate of a point within ±reach.
fn held_within(point: vec3f, reach: f32) -> vec3f {
    return clamp(point, vec3f(-reach), vec3f(reach));
}

// The share of the way from `start` to `end` that q lies beside, and its distance from the line through them.
fn along_and_across(q: vec3f, start: vec3f, end: vec3f) -> vec2f {
    let axis = end - start;
    let share = dot(q - start, axis / dot(axis, axis));
    return vec2f(share, distance(q - start, share * axis));
}

// Whether q is in a cone with flat ends, whose radii at `start` and `end` are given.
fn in_frustum(q: vec3f, start: vec3f, end: vec3f, radii: vec2f) -> bool {
    let place = along_and_across(q, start, end);
    return abs(place.x - 0.5) < 0.5 && place.y < mix(radii.x, radii.y, place.x);
}

// Whether q is within `radius` of a line segment. As in JWildfire, nothing is near a segment of no length.
fn near_segment(q: vec3f, start: vec3f, end: vec3f, radius: f32) -> bool {
    let share = clamp(along_and_across(q, start, end).x, 0.0, 1.0);
    return any(start != end) && distance(q, mix(start, end, share)) < radius;
}
