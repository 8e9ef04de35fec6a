// For variations that rework the point built so far. Among the ordinary variations, that point is their sum.

fn point_so_far(p: vec3f) -> vec3f {
    return select(sum, p, PRE || POST);
}

// The value that leaves the point at `place`, whether it is added or put in the point's stead.
fn move_to(place: vec3f, p: vec3f) -> vec3f {
    return select(place - point_so_far(p), place, REPLACES);
}

fn shift_color(shift: f32) {
    color = (color + shift) % 1.0;
}
