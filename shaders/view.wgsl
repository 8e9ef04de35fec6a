// The 3D camera, which follows the final xform. Its parameters are the fields of `View`, in that order.

override pitch: f32;
override yaw: f32;
override roll: f32;
override perspective: f32;
override height: f32;
override depth_of_field: f32;

// The camera's axes. The products depend on parameters alone, so a point costs one matrix.
fn orientation() -> mat3x3f {
    let a = cis(-yaw);
    let b = cis(pitch);
    let c = cis(roll);
    let yawing = mat3x3f(a.x, a.y, 0.0, -a.y, a.x, 0.0, 0.0, 0.0, 1.0);
    let pitching = mat3x3f(1.0, 0.0, 0.0, 0.0, b.x, b.y, 0.0, -b.y, b.x);
    let rolling = mat3x3f(c.x, 0.0, -c.y, 0.0, 1.0, 0.0, c.y, 0.0, c.x);
    return rolling * pitching * yawing;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let seen = orientation() * (p - vec3f(0.0, 0.0, height));
    let distance = 1.0 - perspective * seen.z;
    let blur = 0.1 * depth_of_field * seen.z;
    let projected = (seen.xy + blur * random() * random_direction()) / distance;
    // A point at infinity is out of the picture, where a bad point would be put back into it.
    hidden = hidden || !(dot(projected, projected) < 1e19) || (JWILDFIRE && distance <= 0.0);
    return vec3f(projected, seen.z);
}
