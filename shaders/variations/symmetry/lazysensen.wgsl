// Cuts each axis into stripes, `scale` to a unit, and mirrors every other one across the origin.
//! differs: In JWildfire the variations that follow it in the xform see the mirrored point too.
//! uses: flip_stripes
//! ignores fields

override lazysensen_scale_x: f32 = 1.0;
override lazysensen_scale_y: f32 = 1.0;
override lazysensen_scale_z: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let x = flip_stripes(p.x, lazysensen_scale_x);
    let y = flip_stripes(p.y, lazysensen_scale_y);
    let z = flip_stripes(p.z, lazysensen_scale_z);
    return w * vec3f(x, y, z);
}
