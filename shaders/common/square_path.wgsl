// Places on the outline of a square about the origin. They are measured in half sides, and run from 0 at the corner
// (1, -1), through the corner (1, 1), to 8.

// Half the side of the square through p.
fn half_side(p: vec2f) -> f32 {
    return max(abs(p.x), abs(p.y));
}

fn place_on_square(p: vec2f) -> f32 {
    let unit = p / (half_side(p) + TINY);
    let upright = select(5.0 - unit.y, 1.0 + unit.y, p.x > 0.0);
    let level = select(7.0 + unit.x, 3.0 - unit.x, p.y > 0.0);
    return select(level, upright, abs(p.x) > abs(p.y));
}

// The point at a place of the square whose half side is 1. Below 0 the first side runs straight on.
fn point_on_square(place: f32) -> vec2f {
    let first_half = select(vec2f(3.0 - place, 1.0), vec2f(1.0, place - 1.0), place <= 2.0);
    let second_half = select(vec2f(place - 7.0, -1.0), vec2f(-1.0, 5.0 - place), place <= 6.0);
    return select(second_half, first_half, place <= 4.0);
}
