// The steps of tone.wgsl that a flame without curves or JWildfire's settings leaves out.

fn balanced(light: vec4f) -> vec4f { return light; }
fn covering(alpha: f32) -> f32 { return alpha; }
fn before_background(color: vec3f) -> vec3f { return color; }
fn after_background(color: vec3f) -> vec3f { return color; }
fn as_solid(exposure: vec4f, toned: vec4f) -> vec4f { return toned; }
fn showing_through(behind: vec3f, alpha: f32) -> vec3f { return (1.0 - alpha) * behind; }
fn rounding() -> f32 { return 0.0; }
