// How the other programs bring a parameter into its range.

// Fractorium wraps a value that has left its range round to the other end.
fn wrapped_in_fractorium(value: f32, low: f32, high: f32) -> f32 {
    let from_above = low + (value - low) % (high - low);
    let from_below = high - (high - value) % (high - low);
    return select(value, select(from_below, from_above, value > high), FRACTORIUM && (value < low || value > high));
}

// The value clamped to its range or, in Fractorium, wrapped round it.
fn within_range(value: f32, low: f32, high: f32) -> f32 {
    return clamp(wrapped_in_fractorium(value, low, high), low, high);
}

fn clamped_in_fractorium(value: f32, low: f32, high: f32) -> f32 {
    return select(value, clamp(value, low, high), FRACTORIUM);
}

fn nearest_whole(value: f32) -> f32 {
    return sign(value) * floor(abs(value) + 0.5);
}

// For a count that may be fractional in every program but JWildfire.
fn whole_in_jwildfire(value: f32) -> f32 {
    return select(value, nearest_whole(value), JWILDFIRE);
}
