// An uneven foci whose result `fuzzyMode` 1 to 6 shatters into stripes, which crowd where a coordinate is near ±1.
// `fuzzyInterpolationMode` 1 to 5 blends the plain and the shattered point by a curve of `fuzzyInterpolationPosition`.
//! uses: uneven_foci

override dragonfire_c1: f32 = 0.5;
override dragonfire_c2: f32 = 0.25;
override dragonfire_fuzzyMode: i32 = 0;
override dragonfire_fuzzyRadius: f32 = 1.0;
override dragonfire_fuzzyInterpolationMode: i32 = 0;
override dragonfire_fuzzyInterpolationPosition: f32 = 1.0;
override dragonfire_logScalarFuzzy: f32 = 6.283185307179586;
override dragonfire_adjustedFuzzyScalar: f32 = 0.5;

fn shatter(q: vec2f) -> vec2f {
    let stripes = cos(dragonfire_logScalarFuzzy / log(abs(q)));
    let jump = select(vec2f(dragonfire_fuzzyRadius), vec2f(-dragonfire_fuzzyRadius), stripes < vec2f(0.0));
    switch max(dragonfire_fuzzyMode, 0) {
        case 0: { return q; }
        case 1: { return q + stripes; }
        case 2: { return q * sin(stripes); }
        case 3: { return q * exp(sin(stripes)); }
        case 4: { return q + jump; }
        case 5: { return q + exp(jump); }
        default: { return q + exp(vec2f(sin(jump.x), cos(jump.y))); }
    }
}

fn shattered_share() -> f32 {
    let phase = PI * dragonfire_fuzzyInterpolationPosition;
    var curve = asinh(phase);
    switch max(dragonfire_fuzzyInterpolationMode, 0) {
        case 0: { return 1.0; }
        case 1: { return dragonfire_fuzzyInterpolationPosition; }
        case 2: { curve = cos(phase); }
        case 3: { curve = tan(phase); }
        case 4: { curve = sinh(phase); }
        default: {}
    }
    return dragonfire_adjustedFuzzyScalar * (1.0 - curve);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let plain = w * uneven_foci(p, dragonfire_c1, dragonfire_c2 / select(dragonfire_c1, EPSILON, dragonfire_c1 == 0.0));
    return plain + shattered_share() * (shatter(plain) - plain);
}
