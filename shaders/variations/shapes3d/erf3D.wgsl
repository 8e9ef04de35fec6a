// Squeezes space into the cube from -1 to 1, by Gauss's error function of each coordinate.
//! uses: error_function
//! ignores fields

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * vec3f(error_function(p.x), error_function(p.y), error_function(p.z));
}
