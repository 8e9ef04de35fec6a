// For the falloff family: blurs that grow with the distance from a centre. They need `space` as well.

// How far a point is blurred: not at all up to `start`, measured from the centre or inwards from a distance of 1.
fn falloff_amount(reach: f32, inverted: bool, start: f32, strength: f32) -> f32 {
    return max(0.04 * strength * (select(reach, max(1.0 - reach, 0.0), inverted) - start), 0.0);
}

fn random_in_cube() -> vec3f {
    return vec3f(random(), random(), random());
}

// The direction of p, turned in longitude and in latitude.
fn deflect(p: vec3f, by: vec2f) -> vec3f {
    return towards(angle(p.xy) + by.x, atan2(p.z, length(p.xy)) + by.y);
}

// A step of length x, in a direction that y and z turn away from the x axis.
fn curled_step(draw: vec3f) -> vec3f {
    return draw.x * towards(PI * draw.z, TAU * draw.y);
}

fn shift_color(by: f32) {
    color = fract(abs(color + by));
}
