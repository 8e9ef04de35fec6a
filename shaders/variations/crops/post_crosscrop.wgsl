// Keeps two endless bars that cross at the origin, or with `reverse` all but them.
//! uses: rework
//! ignores fields

override post_crosscrop_x: f32 = 1.0;
override post_crosscrop_y: f32 = 1.0;
override post_crosscrop_z: f32 = 1.0;
override post_crosscrop_rotation: f32 = 0.0;
override post_crosscrop_reverse: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let turned = abs(cmul(p.xy, cis(radians(post_crosscrop_rotation))));
    let inside = any(turned <= vec2f(post_crosscrop_x, post_crosscrop_y)) && abs(p.z) <= post_crosscrop_z;
    hidden = inside == (post_crosscrop_reverse > 0);
    let lift = vec3f(0.0, 0.0, select(0.0, w * given.z, PRESERVE_Z));
    return overwrite(p, select(w * p + lift, vec3f(0.0), hidden));
}
