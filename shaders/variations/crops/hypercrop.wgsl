// Cuts discs out at the corners of a polygon of `n` sides, which leaves a hyperbolic polygon if `rad` is 1. Points in a
// disc go to its rim, or with `zero` 1 to the origin and with 2 to its centre.
//! uses: parameter_limits
//! ignores fields

override hypercrop_n: f32 = 4.0;
override hypercrop_rad: f32 = 1.0;
override hypercrop_zero: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let sector = TAU / whole_in_jwildfire(hypercrop_n);
    let centre = cis(sector * (floor(angle(p.xy) / sector) + 0.5)) / cos(0.5 * sector);
    let radius = hypercrop_rad * tan(0.5 * sector);
    let on_rim = centre + radius * normalize(p.xy - centre);
    let cropped = select(select(on_rim, vec2f(0.0), hypercrop_zero > 0.5), centre, hypercrop_zero > 1.5);
    return w * select(p, vec3f(cropped, 0.0), distance(p.xy, centre) < radius);
}
