// Shrinks the unit disc into the middle tile of a hyperbolic tiling, by `p`-gons that meet `q` at a corner, and slides
// it towards a random side.
//! uses: parameter_limits rework
//! ignores fields

override hypershift2_p: f32 = 3.0;
override hypershift2_q: f32 = 7.0;

fn variation(point: vec3f, w: f32) -> vec3f {
    let sides = clamped_in_fractorium(whole_in_jwildfire(hypershift2_p), 2.0, 1e30);
    let at_centre = cis(PI / sides);
    let at_corner = cis(PI / clamped_in_fractorium(whole_in_jwildfire(hypershift2_q), 2.0, 1e30));
    let excess = inverseSqrt(at_centre.x * at_centre.x - at_corner.y * at_corner.y);
    let shift = cmul(at_centre, at_corner).x * excess;

    let z = (at_centre.x - at_corner.y) * excess * point.xy;
    let divisor = vec2f(1.0, 0.0) + shift * z;
    let scale = w * (1.0 - shift * shift) / dot(divisor, divisor);
    let slid = scale * cmul(z, conj(divisor)) + vec2f(shift, 0.0);
    let value = vec3f(cmul(slid, cis(PI / sides + random_branch(sides, sides))), scale * dot(z, z) * point.z);
    return select(value, overwrite(point, value), JWILDFIRE || (FRACTORIUM && !CHAOTICA));
}
