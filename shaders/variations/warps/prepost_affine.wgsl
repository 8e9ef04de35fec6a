// Scales, turns and moves what the xform's variations do, in 3D: it undoes the motion before them and does it after.
// The angles are in degrees.
//! around
//! ignores fields
//! uses: weightless

override prepost_affine_scale_x: f32 = 1.0;
override prepost_affine_scale_y: f32 = 1.0;
override prepost_affine_scale_z: f32 = 1.0;
override prepost_affine_yaw: f32 = 0.0;
override prepost_affine_pitch: f32 = 0.0;
override prepost_affine_roll: f32 = 0.0;
override prepost_affine_move_x: f32 = 0.0;
override prepost_affine_move_y: f32 = 0.0;
override prepost_affine_move_z: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    if is_weightless(w) {
        return p;
    }
    let yaw = cis(radians(prepost_affine_yaw));
    let pitch = cis(radians(prepost_affine_pitch));
    let roll = cis(radians(prepost_affine_roll));
    let about_z = mat3x3f(yaw.x, yaw.y, 0.0, -yaw.y, yaw.x, 0.0, 0.0, 0.0, 1.0);
    let about_x = mat3x3f(1.0, 0.0, 0.0, 0.0, pitch.x, pitch.y, 0.0, -pitch.y, pitch.x);
    let about_y = mat3x3f(roll.x, 0.0, roll.y, 0.0, 1.0, 0.0, -roll.y, 0.0, roll.x);
    let turn = about_y * about_x * about_z;
    let scales = vec3f(prepost_affine_scale_x, prepost_affine_scale_y, prepost_affine_scale_z);
    let scale = w * select(scales, vec3f(1e-8), scales == vec3f(0.0));
    let shift = vec3f(prepost_affine_move_x, prepost_affine_move_y, prepost_affine_move_z);
    if PRE {
        return (p - shift) * turn / scale;
    }
    return turn * (scale * p) + shift;
}
