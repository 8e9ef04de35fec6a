// Wraps the plane around a torus of radius r. Where `inv` is not 1, the radius swings n times a turn.

override taurus_r: f32 = 3.0;
override taurus_n: f32 = 5.0;
override taurus_inv: f32 = 1.5;
override taurus_sor: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let ring = taurus_r * mix(cos(taurus_n * p.x), 1.0, taurus_inv);
    return vec3f(w * (ring + sin(p.y)) * cis(p.x), mix(p.y, w * cos(p.y), taurus_sor));
}
