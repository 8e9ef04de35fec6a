// Wraps the plane around an upright cylinder.
//! uses: space

fn variation(p: vec3f, w: f32) -> vec3f {
    return vec3f(w * vec2f(sin(p.x), p.y), select(w * cos(p.x), flat_z(p.z, w, false), JWILDFIRE));
}
