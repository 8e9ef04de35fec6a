// The 3D camera, which follows the final xform.
//! uses: step

override cam_pitch: f32;
override cam_yaw: f32;
override cam_roll: f32;
override cam_perspective: f32;
override cam_zpos: f32;
override cam_dof: f32;
override cam_pos_x: f32;
override cam_pos_y: f32;
override cam_pos_z: f32;
override cam_dof_rim: f32;
override cam_xfocus: f32;
override cam_yfocus: f32;
override cam_zfocus: f32;
override cam_focus_radius: f32;
override cam_focus_power: f32;
override cam_dof_growth_x: f32;
override cam_dof_growth_y: f32;
override cam_dof_rotate: f32;
override cam_zdimish: f32;
override cam_zdimdist: f32;
// 0 if the blur is left out.
override is_blurred: i32;
// 0 for a disc, and 1 for the shape that `blur_offset` is a point of.
override is_shaped: i32;

// The camera's axes. The products depend on parameters alone, so a point costs one matrix.
fn orientation() -> mat3x3f {
    let a = cis(-cam_yaw);
    let b = cis(cam_pitch);
    let c = cis(cam_roll);
    let yawing = mat3x3f(a.x, a.y, 0.0, -a.y, a.x, 0.0, 0.0, 0.0, 1.0);
    let pitching = mat3x3f(1.0, 0.0, 0.0, 0.0, b.x, b.y, 0.0, -b.y, b.x);
    let rolling = mat3x3f(c.x, 0.0, -c.y, 0.0, 1.0, 0.0, c.y, 0.0, c.x);
    return pitching * rolling * yawing;
}

// How far a point is from being in focus.
fn defocus(seen: vec3f) -> f32 {
    if !JWILDFIRE {
        let growth = dot(vec2f(cam_dof_growth_x, cam_dof_growth_y), seen.xy * seen.xy);
        return seen.z * select(growth, 1.0, cam_dof_growth_x == 0.0 && cam_dof_growth_y == 0.0);
    }
    // JWildfire blurs what lies behind a plane, or outside a ball with a soft edge.
    let away = seen - vec3f(cam_xfocus, cam_yfocus, cam_zfocus);
    let reach = pow(dot(away, away) + TINY, cam_focus_power);
    let edge = clamp(1.0 + 2.25 * (reach - cam_focus_radius) / max(cam_focus_radius, TINY), 0.0, 1.0);
    let softened = edge * edge * edge * (10.0 + edge * (6.0 * edge - 15.0));
    return select(reach * softened, max(cam_zpos - seen.z, 0.0), cam_focus_power == 0.0);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    // In JWildfire the height is only that of the plane in focus.
    let turned = orientation() * (p - vec3f(0.0, 0.0, select(cam_zpos, 0.0, JWILDFIRE)));
    let seen = turned + vec3f(cam_pos_x, cam_pos_y, cam_pos_z);
    let distance = 1.0 + cam_pos_z - cam_perspective * seen.z;
    var blur = vec2f(0.0);
    if is_blurred != 0 {
        // One draw decides both whether the point lands on the rim and, if not, how far out.
        let spread = min(random() / max(1.0 - cam_dof_rim, TINY), 1.0);
        let shape = select(random_direction(), cmul(blur_offset, cis(radians(cam_dof_rotate))), is_shaped != 0);
        blur = 0.1 * cam_dof * defocus(seen) * spread * shape;
    }
    let projected = (seen.xy + blur) / distance;
    let behind = max(cam_zdimdist - seen.z, 0.0);
    clarity = exp(-behind * behind * max(cam_zdimish, 0.0));
    // A point at infinity is out of the picture, where a bad point would be put back into it.
    hidden = hidden || !(dot(projected, projected) < 1e19) || (JWILDFIRE && distance <= 0.0);
    return vec3f(projected, seen.z);
}
