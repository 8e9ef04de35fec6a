// Adds the point, scaled by a power of its height, to the point that the xform's variations were given.

override depth_power: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let value = w * (given + p * select(pow(abs(p.z), depth_power), 0.0, p.z == 0.0));
    // JWildfire's post_depth adds to the point.
    return select(value, p + value, JWILDFIRE && REPLACES);
}
