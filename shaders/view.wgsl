// The 3D camera, which follows the final xform. Its parameters are the fields of `View`, in that order.

override pitch: f32;
override yaw: f32;
override roll: f32;
override perspective: f32;
override height: f32;
override depth_of_field: f32;
override position_x: f32;
override position_y: f32;
override position_z: f32;
override rim: f32;
override focus_x: f32;
override focus_y: f32;
override focus_z: f32;
override focus_radius: f32;
override focus_power: f32;
override growth_x: f32;
override growth_y: f32;

// The camera's axes. The products depend on parameters alone, so a point costs one matrix.
fn orientation() -> mat3x3f {
    let a = cis(-yaw);
    let b = cis(pitch);
    let c = cis(roll);
    let yawing = mat3x3f(a.x, a.y, 0.0, -a.y, a.x, 0.0, 0.0, 0.0, 1.0);
    let pitching = mat3x3f(1.0, 0.0, 0.0, 0.0, b.x, b.y, 0.0, -b.y, b.x);
    let rolling = mat3x3f(c.x, 0.0, -c.y, 0.0, 1.0, 0.0, c.y, 0.0, c.x);
    return pitching * rolling * yawing;
}

// How far a point is from being in focus.
fn defocus(seen: vec3f) -> f32 {
    if !JWILDFIRE {
        let growth = dot(vec2f(growth_x, growth_y), seen.xy * seen.xy);
        return seen.z * select(growth, 1.0, growth_x == 0.0 && growth_y == 0.0);
    }
    // JWildfire blurs what lies behind a plane, or outside a ball with a soft edge.
    let away = seen - vec3f(focus_x, focus_y, focus_z);
    let reach = pow(dot(away, away) + TINY, focus_power);
    let edge = clamp(1.0 + 2.25 * (reach - focus_radius) / max(focus_radius, TINY), 0.0, 1.0);
    let softened = edge * edge * edge * (10.0 + edge * (6.0 * edge - 15.0));
    return select(reach * softened, max(height - seen.z, 0.0), focus_power == 0.0);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    // In JWildfire the height is only that of the plane in focus.
    let turned = orientation() * (p - vec3f(0.0, 0.0, select(height, 0.0, JWILDFIRE)));
    let seen = turned + vec3f(position_x, position_y, position_z);
    let distance = 1.0 + position_z - perspective * seen.z;
    // One draw decides both whether the point lands on the rim and, if not, how far out.
    let spread = min(random() / max(1.0 - rim, TINY), 1.0);
    let projected = (seen.xy + 0.1 * depth_of_field * defocus(seen) * spread * random_direction()) / distance;
    // A point at infinity is out of the picture, where a bad point would be put back into it.
    hidden = hidden || !(dot(projected, projected) < 1e19) || (JWILDFIRE && distance <= 0.0);
    return vec3f(projected, seen.z);
}
