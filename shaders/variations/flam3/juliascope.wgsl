// julian with every other branch mirrored.
//! carries z

override juliascope_power: f32 = 1.0; //! rounded
override juliascope_dist: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    // Chaotica counts the branches of a negative power downwards, which mirrors the other ones if it is odd.
    let branch = floor(select(abs(juliascope_power), juliascope_power, CHAOTICA) * random());
    let mirrored = fract(0.5 * branch) > 0.0;
    let a = (TAU * branch + negate_if(angle(p), mirrored)) / juliascope_power;
    return w * pow(dot(p, p), 0.5 * juliascope_dist / juliascope_power) * cis(a);
}
