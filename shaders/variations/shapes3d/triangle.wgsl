// A filled triangle with three corners in space, which takes the place of the earlier variations' sum.
//! uses: rework
//! ignores fields

override triangle_x1: f32 = -0.2;
override triangle_y1: f32 = -0.1;
override triangle_z1: f32 = 0.0;
override triangle_x2: f32 = 0.2;
override triangle_y2: f32 = -0.1;
override triangle_z2: f32 = 0.0;
override triangle_x3: f32 = 0.2;
override triangle_y3: f32 = 0.1;
override triangle_z3: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let apex = vec3f(triangle_x1, triangle_y1, triangle_z1);
    let left = vec3f(triangle_x2, triangle_y2, triangle_z2);
    let right = vec3f(triangle_x3, triangle_y3, triangle_z3);
    let on_base = mix(left, right, random());
    return overwrite(p, w * mix(apex, on_base, sqrt(random())));
}
