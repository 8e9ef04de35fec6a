// A random radius in [0, 1] whose density is half a sine wave. A higher `power` makes large radii likelier.
fn random_sine_radius(power: f32) -> f32 {
    return acos(2.0 * min(pow(1.0 - random(), max(power, 0.0)), 1.0) - 1.0) / PI;
}
