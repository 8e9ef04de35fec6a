// Inverts space in the unit sphere, with a power of the distance of its own for each axis. Without `zOn` z becomes 0.

override sphyp3D_stretchX: f32 = 1.0;
override sphyp3D_stretchY: f32 = 1.0;
override sphyp3D_stretchZ: f32 = 1.0;
override sphyp3D_zOn: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let stretch = vec3f(sphyp3D_stretchX, sphyp3D_stretchY, sphyp3D_stretchZ);
    let inverted = w * p * pow(vec3f(dot(p, p) + TINY), -stretch);
    // Without `zOn` Fractorium sets no z, so only after the sum does the point still have one.
    return vec3f(inverted.xy, select(select(0.0, p.z, POST && REPLACES), inverted.z, sphyp3D_zOn > 0));
}
