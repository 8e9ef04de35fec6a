// Ignores the point and fills discs of random sizes, up to radius `Sc`, on a grid that reaches to ±`X` and ±`Y`.
// `Dens` is the share of the grid's squares that have a disc.
//! adds
//! uses: integer_noise

override CircleRand_Sc: f32 = 1.0;
override CircleRand_Dens: f32 = 0.5;
override CircleRand_X: f32 = 10.0;
override CircleRand_Y: f32 = 10.0;
override CircleRand_Seed: i32 = 0;

// `spot` is measured in squares of the grid.
fn circlerand_covers(spot: vec2f) -> bool {
    let square = floor(spot);
    let number = i32(square.x) + 57 * i32(square.y);
    let radius = 0.15 + 0.35 * integer_noise(number + 181);
    let off_centre = spot - square - 0.5;
    return integer_noise(number + CircleRand_Seed) <= CircleRand_Dens && dot(off_centre, off_centre) <= radius * radius;
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let side = 2.0 * CircleRand_Sc;
    let reach = vec2f(CircleRand_X, CircleRand_Y) / side;
    // The last try stands even if it misses, which leaves a haze between the discs.
    var spot = vec2f(0.0);
    for (var i = 0; i < select(11, 101, JWILDFIRE); i++) {
        spot = 2.0 * reach * vec2f(random(), random()) - reach;
        // In JWildfire a negative size leaves no discs, and so only the haze.
        if circlerand_covers(spot) && !(JWILDFIRE && side < 0.0) {
            break;
        }
    }
    return w * side * spot;
}
