// Moves the point halfway to (X, Y), over a grid in which a share `Dens` of the squares have a disc of radius up to
// `Sc`. A point that lands in a disc jumps to a circle in a random such square, within ±`X` and ±`Y`.
//! uses: integer_noise

override circleTrans1_Sc: f32 = 1.0;
override circleTrans1_Dens: f32 = 0.5;
override circleTrans1_X: f32 = 10.0;
override circleTrans1_Y: f32 = 10.0;
override circleTrans1_Seed: i32 = 0;

fn square_at(p: vec2f) -> vec2f {
    return floor(0.5 * p / circleTrans1_Sc);
}

fn square_centre(square: vec2f) -> vec2f {
    return (2.0 * square + 1.0) * circleTrans1_Sc;
}

fn square_noise(square: vec2f, seed: i32) -> f32 {
    return integer_noise(i32(square.x) + 57 * i32(square.y) + seed);
}

fn has_disc(square: vec2f) -> bool {
    return square_noise(square, circleTrans1_Seed) <= circleTrans1_Dens;
}

fn disc_size(square: vec2f) -> f32 {
    return 0.3 + 0.7 * square_noise(square, 181);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let reach = vec2f(circleTrans1_X, circleTrans1_Y);
    let halfway = 0.5 * (p + reach);
    let square = square_at(halfway);
    let jumps = has_disc(square) && distance(halfway, square_centre(square)) <= circleTrans1_Sc * disc_size(square);
    // The last try stands even if its square has no disc.
    var goal = square;
    for (var i = 0; i < select(11, 101, JWILDFIRE); i++) {
        goal = square_at(reach * (2.0 * vec2f(random(), random()) - 1.0));
        if !jumps || has_disc(goal) {
            break;
        }
    }
    return w * select(halfway, square_centre(goal) + disc_size(goal) * random_direction(), jumps);
}
