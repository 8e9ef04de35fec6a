// Turns the squares about the origin into circles of the same perimeter, around a hole of radius `hole`.
//! uses: square_path

override circlize_hole: f32 = 0.4;

fn variation(p: vec2f, w: f32) -> vec2f {
    return (4.0 / PI * w * half_side(p) + circlize_hole) * cis(0.25 * PI * (place_on_square(p) - 1.0));
}
