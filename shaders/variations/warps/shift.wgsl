// Moves the point by (`shift_x`, `shift_y`), turned by `angle` degrees and mirrored in the x axis.
//! ignores fields

override shift_shift_x: f32 = 0.1; //! also: shift_x
override shift_shift_y: f32 = 0.06; //! also: shift_y
override shift_angle: f32 = 12.25;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (p + conj(cmul(vec2f(shift_shift_x, shift_shift_y), cis(radians(shift_angle)))));
}
