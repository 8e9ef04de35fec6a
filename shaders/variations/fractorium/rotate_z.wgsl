// Turns space about the z axis by as many quarter turns as the weight.
//! also: spin_z
//! uses: rework

fn variation(p: vec3f, w: f32) -> vec3f {
    return vec3f(cmul(p.xy, cis(-0.5 * PI * w)), overwrite(p, p).z);
}
