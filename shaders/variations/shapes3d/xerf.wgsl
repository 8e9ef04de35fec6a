// Squeezes each coordinate within ±2 by Gauss's error function, and inverts the others in the unit sphere.
//! uses: error_function
//! ignores fields

fn variation(p: vec3f, w: f32) -> vec3f {
    let squeezed = vec3f(error_function(p.x), error_function(p.y), error_function(p.z));
    return w * select(squeezed, p / dot(p, p), abs(p) >= vec3f(2.0));
}
