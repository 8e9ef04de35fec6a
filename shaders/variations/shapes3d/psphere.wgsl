// Wraps the plane onto a pillow-shaped surface, `zscale` high. The weight sets how often it wraps and not its size.

override psphere_zscale: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let across = cis(PI * w * p.x);
    let along = cis(PI * w * p.y);
    return vec3f(-across.x * along.y, across.y * along.x, psphere_zscale * along.x);
}
