// Turns space about the y axis by as many quarter turns as the weight.
//! uses: rework

fn variation(p: vec3f, w: f32) -> vec3f {
    let turned = cmul(p.xz, cis(0.5 * PI * w));
    return vec3f(turned.x, overwrite(p, p).y, turned.y);
}
