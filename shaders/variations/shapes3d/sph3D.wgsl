// Inversion in an ellipsoid, which `x` and `y` squeeze. As in JWildfire, `x` also squeezes along z, and `z` has no
// effect.

override sph3D_x: f32 = 0.75;
override sph3D_y: f32 = 1.0;
override sph3D_z: f32 = 0.5;

fn variation(p: vec3f, w: f32) -> vec3f {
    let squeezed = vec3f(sph3D_x, sph3D_y, sph3D_x) * p;
    return p * (w / (dot(squeezed, squeezed) + TINY));
}
