// Moves the point by a bell-shaped random step before the other variations see it.

fn variation(p: vec3f, w: f32) -> vec3f {
    let direction = random_direction();
    if FRACTORIUM {
        // There it is `blur` with the usual prefix, and this one is pre_gaussian_blur.
        return p + w * vec3f(random() * direction, p.z);
    }
    var reach = random_bell();
    if JWILDFIRE {
        reach += random() + random() - 1.0;
    }
    return vec3f(p.xy + w * reach * direction, p.z);
}
