// Ignores the point and draws a line from the origin. `delta` is its longitude and `phi` its latitude, in half turns.
//! adds
//! uses: space

override line_delta: f32 = 0.0;
override line_phi: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * random() * towards(PI * line_delta, PI * line_phi);
}
