// Wraps the plane around a cylinder along the y axis, scaled by `x` and `y` and blurred by `blur`. The colour goes by
// the place along the direction `angle`; the palette spans twice `scale`, and repeats.
//! uses: rework
//! ignores fields

override dc_cylinder_offset: f32 = 0.0; //! also: dc_cyl_offset
override dc_cylinder_angle: f32 = 0.0; //! also: dc_cyl_angle
override dc_cylinder_scale: f32 = 0.5; //! also: dc_cyl_scale
override dc_cylinder_x: f32 = 0.125; //! also: cyl_x
override dc_cylinder_y: f32 = 0.125; //! also: cyl_y
override dc_cylinder_blur: f32 = 1.0; //! also: cyl_blur

fn variation(p: vec3f, w: f32) -> vec3f {
    let blur = dc_cylinder_blur * random_bell();
    let around = p.x + blur * random_direction();
    let value = vec3f(w * dc_cylinder_x * sin(around.x), blur + dc_cylinder_y * p.y, w * cos(around.y));
    let along = dot((so_far(p) + value).xy, cis(dc_cylinder_angle)) + dc_cylinder_offset;
    color = fract(abs(0.5 + along * (0.5 / select(dc_cylinder_scale, 1e-5, dc_cylinder_scale == 0.0))));
    return value;
}
