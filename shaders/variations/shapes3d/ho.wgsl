// Wraps the plane around a ball that is pulled towards a hyperbolic octahedron, by a power for each axis.

override ho_xpow: f32 = 3.0;
override ho_ypow: f32 = 3.0;
override ho_zpow: f32 = 3.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let powers = vec3f(ho_xpow, ho_ypow, ho_zpow);
    let ball = vec3f(cos(p.y) * cis(p.x), sin(p.y));
    let squares = p * p;
    let lean = vec3f(atan2(squares.y, squares.z), atan2(squares.x, squares.z), 0.0);
    return w * (pow(select(ball, abs(ball), FRACTORIUM), powers) + powers * ball + 0.25 * lean);
}
