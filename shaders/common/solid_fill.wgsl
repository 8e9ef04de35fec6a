// For variations that fill the part of a solid that lies in the unit cube around the origin.

// If this many random points all miss the solid, the point is hidden. So a small solid is dimmer, as in JWildfire.
const SOLID_TRIES = 50;

fn random_in_unit_cube() -> vec3f {
    return vec3f(random(), random(), random()) - 0.5;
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
