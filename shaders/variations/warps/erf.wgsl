// Squeezes the plane into a square, by Gauss's error function of each coordinate.
//! uses: error_function
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(error_function(p.x), error_function(p.y));
}
