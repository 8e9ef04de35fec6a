// Sets z to 0, whatever its weight.
//! last

fn variation(p: vec3f, w: f32) -> vec3f {
    if REPLACES {
        // JWildfire's post_flatten goes as far as its weight says, and its pre_flatten does nothing.
        let left = select(1.0 - min(abs(w), 1.0), 1.0, PRE);
        return vec3f(p.xy, select(0.0, left * p.z, JWILDFIRE));
    }
    if PRE || POST {
        return vec3f(0.0, 0.0, -p.z);
    }
    sum.z = 0.0;
    return vec3f(0.0);
}
