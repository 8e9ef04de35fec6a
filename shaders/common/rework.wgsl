// For variations that rework the point built so far, so that the order of the sum matters.

// What the variation's value will be added to, or will replace.
fn so_far(p: vec3f) -> vec3f {
    return select(sum, p, PRE || POST);
}

// The value that makes `result` the outcome, whatever earlier variations have added.
fn overwrite(p: vec3f, result: vec3f) -> vec3f {
    return select(result - so_far(p), result, REPLACES);
}
