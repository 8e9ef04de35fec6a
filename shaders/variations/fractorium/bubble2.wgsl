// A bubble that can be stretched along x and y. `z` parts its upper half from its lower.

override bubble2_x: f32 = 1.0; //! also: bubble_x
override bubble2_y: f32 = 1.0; //! also: bubble_y
override bubble2_z: f32 = 0.0; //! also: bubble_z

fn variation(p: vec3f, w: f32) -> vec3f {
    let wrapped = p * (4.0 / (dot(p, p) + 4.0));
    let height = p.z + negate_if(bubble2_z, p.z < 0.0);
    return w * (vec3f(bubble2_x, bubble2_y, bubble2_z) * wrapped + vec3f(0.0, 0.0, height));
}
