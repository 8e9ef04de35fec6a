// White dots, multiplied by folding and turning the plane.
//! uses: pattern

// The dots have one size, whatever a flame says. Both `iterations` and `limit` bound the number of folds.
fn folded_dots(at: vec2f, iterations: i32, limit: f32, spacing: f32, shrink: f32, margin: f32, turn: f32) -> vec3f {
    var q = at;
    var reach = spacing;
    for (var i = 0; i < clamp(iterations, 1, 100) + 2; i++) {
        q = select(q, turned(abs(q) - (reach + margin), turn), f32(i) < limit);
        reach /= shrink;
    }
    return vec3f(select(1.0, 0.0, length(q) > 400.0 / 3072.0));
}
