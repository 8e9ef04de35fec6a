// Moves the point to a random one of four corners, applies the xform's affine again, colours the two diagonals apart,
// and raises the point by its colour. `sides` fills in the walls.
//! uses: rework
//! ignores fields

override dc_carpet3D_origin: f32 = 0.5;
override dc_carpet3D_color_a: f32 = 0.5;
override dc_carpet3D_color_b: f32 = 1.0;
override dc_carpet3D_color_c: f32 = 1.0;
override dc_carpet3D_color_d: f32 = 1.0;
override dc_carpet3D_color_e: f32 = 0.5;
override dc_carpet3D_color_f: f32 = 1.0;
override dc_carpet3D_stretch_x: f32 = 1.0;
override dc_carpet3D_stretch_y: f32 = 1.0;
override dc_carpet3D_scale_x: f32 = 1.0;
override dc_carpet3D_scale_y: f32 = 1.0;
override dc_carpet3D_scale_z: f32 = 1.0;
override dc_carpet3D_offset_z: f32 = 0.0;
override dc_carpet3D_reset_z: f32 = 0.0;
override dc_carpet3D_sides: f32 = 0.0;

fn recolor(on_second_diagonal: bool) {
    let side = select(0.0, -2.0, on_second_diagonal);
    let lean = 0.1 * dc_carpet3D_origin * (dc_carpet3D_color_b - 1.0 - side);
    let gain = dc_carpet3D_color_a * (dc_carpet3D_color_c + lean);
    let shift = side * dc_carpet3D_color_e * (dc_carpet3D_color_d - lean);
    color = abs(gain * color + shift) % dc_carpet3D_color_f;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let corner = vec2f(negate_if(1.0, random() < 0.5), negate_if(1.0, random() < 0.5));
    recolor(corner.x != corner.y);
    let spot = p.xy + corner * vec2f(dc_carpet3D_stretch_x, dc_carpet3D_stretch_y);
    let placed = mat2x2f(coef_a, coef_b, coef_c, coef_d) * spot + vec2f(coef_e, coef_f);

    let height = dc_carpet3D_scale_z * color + dc_carpet3D_offset_z;
    let on_top = height * (1.0 + select(1.0, random(), dc_carpet3D_sides > 0.0)) + select(0.0, w * p.z, PRESERVE_Z);
    let rise = select(on_top, overwrite(p, vec3f(height)).z, dc_carpet3D_reset_z > 0.0);
    return vec3f(w * vec2f(dc_carpet3D_scale_x, dc_carpet3D_scale_y) * placed, rise);
}
