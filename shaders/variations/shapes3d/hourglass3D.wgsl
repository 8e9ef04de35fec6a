// Rolls the plane into a hyperboloid around the y axis, which `kx`, `ky` and `kz` stretch. With `limit`, points past
// `maxheight` go to the rim or, with `zero`, to the origin.
//! ignores fields

override hourglass3D_kx: f32 = 1.0;
override hourglass3D_ky: f32 = 1.0;
override hourglass3D_kz: f32 = 1.0;
override hourglass3D_maxheight: f32 = 4.5;
override hourglass3D_limit: i32 = 1;
override hourglass3D_zero: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let stretch = max(vec3f(hourglass3D_kx, hourglass3D_ky, hourglass3D_kz), vec3f(1e-8));
    let rim = asinh(max(hourglass3D_maxheight, 0.1) / stretch.y);
    let along = select(p.y, clamp(p.y, -rim, rim), hourglass3D_limit > 0);
    let surface = vec3f(cosh(along) * sin(p.x), sinh(along), cosh(along) * cos(p.x));
    return select(w * stretch * surface, vec3f(0.0), hourglass3D_limit > 0 && hourglass3D_zero > 0 && abs(p.y) > rim);
}
