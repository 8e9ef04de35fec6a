// Minkowski's question-mark function on [0, 1], by `depth` steps down the Stern-Brocot tree. `lower` and `upper` are
// the fractions at its root, numerator first: 0/1 and 1/1. Each step is `shrink` times as high as the last: ½.
fn question_mark(x: f32, lower: vec2f, upper: vec2f, shrink: f32, depth: i32) -> f32 {
    var low = lower;
    var high = upper;
    var rise = 1.0;
    var total = 0.0;
    for (var i = 0; i < depth; i++) {
        rise *= shrink;
        let mediant = low + high;
        if x < mediant.x / mediant.y {
            high = mediant;
        } else {
            low = mediant;
            total += rise;
        }
    }
    return total + rise;
}
