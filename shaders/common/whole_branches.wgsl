//! uses: windings

// The whole turns that Fractorium adds to an angle before it divides by `power`: fewer than the power's whole part, or
// any number if that part is 0.
fn random_whole_branch(power: f32) -> f32 {
    let count = trunc(abs(power));
    return select(floor(count * random()), random_windings(power), count == 0.0);
}
