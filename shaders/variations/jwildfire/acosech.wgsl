// acosh of the reciprocal, with x and y swapped.
//! uses: arcosh
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    return 2.0 / PI * w * random_arcosh(crecip(p)).yx;
}
