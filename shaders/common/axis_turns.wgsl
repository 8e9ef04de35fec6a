// Turns a point about the x axis, then the y axis, then the z axis, by angles in radians.
fn turned_about_axes(p: vec3f, angles: vec3f) -> vec3f {
    let yz = cmul(p.yz, cis(angles.x));
    let zx = cmul(vec2f(yz.y, p.x), cis(angles.y));
    return vec3f(cmul(vec2f(zx.y, yz.x), cis(angles.z)), zx.x);
}
