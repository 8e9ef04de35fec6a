// Turns the squares about the origin into the circles that fit in them, around a hole of radius `hole`.
//! uses: square_path

override circlize2_hole: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (half_side(p) + circlize2_hole) * cis(0.25 * PI * (place_on_square(p) - 1.0));
}
