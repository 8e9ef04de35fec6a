// Spherical in `power` copies around the origin. The radius is raised to the power -`dist`.

override sphericalN_power: f32 = 3.0;
override sphericalN_dist: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let copies = select(floor(sphericalN_power), 1.0, floor(sphericalN_power) == 0.0 && !JWILDFIRE);
    let direction = cis(angle(p) + random_branch(sphericalN_power, copies));
    let divisor = pow(dot(p, p), 0.5 * sphericalN_dist);
    return select(w / divisor, 0.0, JWILDFIRE && divisor == 0.0) * select(direction, direction.yx, CHAOTICA);
}
