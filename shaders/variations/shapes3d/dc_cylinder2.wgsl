// Wraps the plane round a blurred cylinder, and colours the point by its place along a direction.
//! uses: rework
//! ignores fields

override dc_cylinder2_offset: f32 = 0.0; //! also: dc_cyl2_offset
override dc_cylinder2_angle: f32 = 0.0; //! also: dc_cyl2_angle
override dc_cylinder2_scale: f32 = 0.5; //! also: dc_cyl2_scale
override dc_cylinder2_x: f32 = 0.125; //! also: cyl2_x
override dc_cylinder2_y: f32 = 0.125; //! also: cyl2_y
override dc_cylinder2_blur: f32 = 1.0; //! also: cyl2_blur

fn variation(p: vec3f, w: f32) -> vec3f {
    let blur = dc_cylinder2_blur * random_bell();
    let around = p.x + blur * random_direction();
    let value = vec3f(w * dc_cylinder2_x * sin(around.y), blur * dc_cylinder2_y * p.y, w * cos(around.x));
    let place = value - overwrite(p, vec3f(0.0));
    let along = dot(place.xy, cis(dc_cylinder2_angle)) + dc_cylinder2_offset;
    color = fract(abs(0.5 + along * (0.5 / select(dc_cylinder2_scale, 1e-5, dc_cylinder2_scale == 0.0))));
    return value;
}
