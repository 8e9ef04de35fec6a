// The steps of tone.wgsl that a flame without curves or JWildfire's settings leaves out.

fn balanced(light: vec4f) -> vec4f { return light; }
fn covering(alpha: f32) -> f32 { return alpha; }
fn before_background(color: vec3f) -> vec3f { return color; }
fn after_background(color: vec3f) -> vec3f { return color; }
