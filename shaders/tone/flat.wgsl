// The background of tone.wgsl for a flame that has one colour there.

fn background(position: vec2f) -> vec3f { return vec3f(background_red, background_green, background_blue); }
