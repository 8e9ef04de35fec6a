// For the depth_* blurs, which leave a disc sharp and blur the points outside it, more the further out they are.

// How far a point is blurred, given its distance from the centre of the sharp disc.
fn defocus(reach: f32, radius: f32, blur: f32) -> f32 {
    return 0.1 * blur * max(reach - radius, 0.0);
}

// The same for a blur that grows with a power of the distance from the disc's rim.
fn defocus_by_power(reach: f32, radius: f32, blur: f32, exponent: f32) -> f32 {
    return select(0.0, 0.1 * blur * pow(reach - radius, exponent), reach > radius);
}

// A random point with a standard normal distribution along each axis.
fn random_normal_2d() -> vec2f {
    return sqrt(-2.0 * log(1.0 - random())) * random_direction();
}

// The point in a random direction on the outline of a regular polygon, whose sides are at a distance of 1.
fn random_on_polygon(sides: f32) -> vec2f {
    let share = random();
    let side = TAU / sides;
    let past = side * fract(share * sides);
    return cis(TAU * share) / cos(select(past, past - side, past > 0.5 * side));
}
