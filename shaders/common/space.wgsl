// For variations that move points in three dimensions, or treat z differently from one program to the next.

// The z of a flat map that passes it on if `carried`. JWildfire goes by the flame's setting alone.
fn flat_z(z: f32, w: f32, carried: bool) -> f32 {
    let passed = (carried && !JWILDFIRE) || (PRESERVE_Z && !REPLACES);
    return select(select(0.0, z, REPLACES), w * z, passed);
}

// The value that sets z, for a variation that leaves x and y alone.
fn only_z(p: vec3f, z: f32) -> vec3f {
    return vec3f(select(vec2f(0.0), p.xy, REPLACES), z);
}

// The unit vector at the given angles around the z axis and above the plane.
fn towards(longitude: f32, latitude: f32) -> vec3f {
    return vec3f(cos(latitude) * cis(longitude), sin(latitude));
}

// Uniform in longitude and in latitude, so densest at the poles.
fn random_direction_3d() -> vec3f {
    let longitude = TAU * random();
    return towards(longitude, PI * (random() - 0.5));
}

// The nearest whole number that can be the power of a root.
fn whole_power(power: f32) -> f32 {
    let nearest = floor(power + 0.5);
    return select(nearest, 1.0, nearest == 0.0);
}

// The direction of a random one of the roots of z.
fn random_root_direction(z: vec2f, power: f32) -> vec2f {
    return cis(angle(z) / power + random_branch(abs(power), power));
}
