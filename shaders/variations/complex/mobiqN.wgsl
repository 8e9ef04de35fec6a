// A quaternion Möbius map between a power and a random root in spherical coordinates, which repeats it around the
// origin. `spaceType` 1 and 2 wrap it in a hyperbolic or a circular sine, and `colorMode` 1 to 6 colour the point.
//! uses: quaternion_mobius
//! ignores fields

override mobiqN_qat: f32 = 1.0;
override mobiqN_qax: f32 = 0.0;
override mobiqN_qay: f32 = 0.0;
override mobiqN_qaz: f32 = 0.0;
override mobiqN_qbt: f32 = 0.0;
override mobiqN_qbx: f32 = 0.0;
override mobiqN_qby: f32 = 0.0;
override mobiqN_qbz: f32 = 0.0;
override mobiqN_qct: f32 = 0.0;
override mobiqN_qcx: f32 = 0.0;
override mobiqN_qcy: f32 = 0.0;
override mobiqN_qcz: f32 = 1.0;
override mobiqN_qdt: f32 = 1.0;
override mobiqN_qdx: f32 = 0.0;
override mobiqN_qdy: f32 = 0.0;
override mobiqN_qdz: f32 = 0.0;
override mobiqN_power: f32 = 2.0;
override mobiqN_dist: f32 = 1.0;
override mobiqN_colorMode: i32 = 0;
override mobiqN_iterations: i32 = 1;
override mobiqN_spaceType: i32 = 0;

// The radius, the longitude and the angle from the z axis.
fn to_spherical(p: vec3f) -> vec3f {
    return vec3f(length(p), angle(p.xy), atan2(length(p.xy), p.z));
}

fn from_spherical(radius: f32, angles: vec2f) -> vec3f {
    return radius * vec3f(sin(angles.y) * cis(angles.x), cos(angles.y));
}

struct Mapped {
    value: vec4f,
    // The length of the last divisor.
    divisor: f32,
}

// Each round reads the point as x + yi + zj, and keeps the three imaginary parts of the result.
fn repeat_mobius(start: vec3f) -> Mapped {
    let a = vec4f(mobiqN_qat, mobiqN_qax, mobiqN_qay, mobiqN_qaz);
    let b = vec4f(mobiqN_qbt, mobiqN_qbx, mobiqN_qby, mobiqN_qbz);
    let c = vec4f(mobiqN_qct, mobiqN_qcx, mobiqN_qcy, mobiqN_qcz);
    let d = vec4f(mobiqN_qdt, mobiqN_qdx, mobiqN_qdy, mobiqN_qdz);
    var mapped = Mapped(vec4f(0.0, start), 0.0);
    for (var i = 0; i < max(mobiqN_iterations, 1); i++) {
        let divisor = qaffine(c, mapped.value.yzw, d);
        let quotient = qdiv(qaffine(a, mapped.value.yzw, b), divisor);
        mapped = Mapped(select(quotient, vec4f(0.0), dot(divisor, divisor) == 0.0), length(divisor));
    }
    return mapped;
}

fn by_space(plain: vec3f, hyperbolic: vec3f, circular: vec3f) -> vec3f {
    return select(select(plain, hyperbolic, mobiqN_spaceType == 1), circular, mobiqN_spaceType == 2);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let power = select(mobiqN_power, 1.0, abs(mobiqN_power) < 1.0);
    let exponent = 4.0 * mobiqN_dist / power;
    let root = select(1.0 / exponent, 0.0, exponent == 0.0);
    let before = to_spherical(p);
    let reach = pow(before.x, exponent);
    let raised = from_spherical(reach, power * before.yz);
    let mapped = repeat_mobius(by_space(raised, sinh(raised), sin(raised)));
    let q = mapped.value.yzw;
    let after = to_spherical(by_space(q, asinh(q), asin(q)));
    let radius = pow(after.x, root);
    let angles = (after.yz + TAU * floor(power * vec2f(random(), random()))) / floor(power);
    switch mobiqN_colorMode {
        case 1: { color = 0.1 * reach * root; }
        case 2: { color = 0.5 + 0.5 * mapped.value.x; }
        case 3: { color = 2.0 / PI * atan(mapped.divisor); }
        case 4: { color = select(0.5, 0.5 + 0.5 * cos(angles.y), radius > 1e-8); }
        case 5: { color = select(0.5, 2.0 / PI * atan(radius / before.x), before.x > 1e-8); }
        case 6: { color = fract((angles.x - before.y) / TAU); }
        default: {}
    }
    return w * from_spherical(radius, angles);
}
