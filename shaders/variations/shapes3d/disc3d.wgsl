// Disc with a height: the bearing becomes a radius, and the radius times `pi` an angle.

override disc3d_pi: f32 = 3.141592653589793;

fn variation(p: vec3f, w: f32) -> vec3f {
    let radius = length(p.xy);
    return w / disc3d_pi * bearing(p.xy) * vec3f(cis(disc3d_pi * radius).yx, radius * cos(p.z));
}
