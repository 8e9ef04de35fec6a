// Popcorn2 at half size, with a height. Heights of 0, the point's or the sum's, become a ramp around the origin.
//! uses: rework

override popcorn2_3D_x: f32 = 0.1;
override popcorn2_3D_y: f32 = 0.1;
override popcorn2_3D_z: f32 = 0.1;
override popcorn2_3D_c: f32 = 3.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let popped = p.xy + vec2f(popcorn2_3D_x, popcorn2_3D_y) * sin(tan(popcorn2_3D_c * p.yx));
    let rise = w * min(abs(w), 1.0) * sin(tan(popcorn2_3D_c));
    let ramp = rise * angle(p.xy);
    let height = rise * popcorn2_3D_z * select(p.z, ramp, p.z == 0.0);
    return vec3f(0.5 * w * popped, height + select(0.0, ramp, so_far(p).z == 0.0));
}
