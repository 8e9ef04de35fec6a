// Negates x in every other stripe. There are `density` stripes to a unit, and the pattern is mirrored at 0.
fn flip_stripes(x: f32, density: f32) -> f32 {
    let stripe = floor(x * density);
    return negate_if(x, (stripe % 2.0 != 0.0) == (stripe >= 0.0));
}
