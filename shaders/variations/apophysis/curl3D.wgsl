// Inverts space in the unit sphere, shifts it by (cx, -cy, cz), and inverts it again.

override curl3D_cx: f32 = 0.0;
override curl3D_cy: f32 = 0.0;
override curl3D_cz: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let square = dot(p, p);
    let shift = vec3f(curl3D_cx, -curl3D_cy, curl3D_cz);
    if POST && REPLACES && !FRACTORIUM {
        // Here the weight scales the shift, and the numerator keeps the sign of cy.
        let c = w * shift;
        return (p + square * vec3f(c.x, -c.y, c.z)) / (1.0 + dot(2.0 * c, p) + dot(c, c) * square);
    }
    return (p + square * shift) * (w / (1.0 + dot(2.0 * shift, p) + dot(shift, shift) * square));
}
