// Folds space back at the faces of a cube, which can be turned by angles in degrees.
//! ignores fields

override boxfold_foldLimit: f32 = 1.0;
override boxfold_rotateX: f32 = 0.0;
override boxfold_rotateY: f32 = 0.0;
override boxfold_rotateZ: f32 = 0.0;

// Turns about z, then y, then x.
fn turned(p: vec3f, by: vec3f) -> vec3f {
    let xy = cmul(p.xy, cis(by.z));
    let zx = cmul(vec2f(p.z, xy.x), cis(by.y));
    return vec3f(zx.y, cmul(vec2f(xy.y, zx.x), cis(by.x)));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let angles = radians(vec3f(boxfold_rotateX, boxfold_rotateY, boxfold_rotateZ));
    let reach = vec3f(clamp(boxfold_foldLimit, 1e-9, 10000.0));
    let q = turned(p, -angles);
    return w * turned(2.0 * clamp(q, -reach, reach) - q, angles);
}
