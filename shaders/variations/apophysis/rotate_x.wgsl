// Turns space about the x axis by as many quarter turns as the weight.
//! uses: rework

fn variation(p: vec3f, w: f32) -> vec3f {
    return vec3f(overwrite(p, p).x, cmul(p.yz, cis(-0.5 * PI * w)));
}
