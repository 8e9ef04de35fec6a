// Swaps the roles of angle and radius, so that the plane winds once around a disc. The parameters, which are
// JWildfire's, shift the winding and mix in the point itself.

override fdisc_ashift: f32 = 1.0;
override fdisc_rshift: f32 = 1.0;
override fdisc_xshift: f32 = 0.0;
override fdisc_yshift: f32 = 0.0;
override fdisc_term1: f32 = 1.0;
override fdisc_term2: f32 = 0.0;
override fdisc_term3: f32 = 0.0;
override fdisc_term4: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let around = TAU / (length(p) + fdisc_ashift);
    let direction = vec2f(cos(around + fdisc_xshift), sin(around + fdisc_yshift));
    let reach = 0.5 * w * (angle(p) / PI + fdisc_rshift);
    return reach * (direction * (fdisc_term1 + fdisc_term2 * p) + fdisc_term3 * p) + fdisc_term4 * p;
}
