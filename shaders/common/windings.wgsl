// A random whole number of turns, reduced modulo `period`. A whole period gives each of its remainders alike; a
// fractional one gives many more values. The nudge keeps an inexact division from missing an exact multiple.
fn random_windings(period: f32) -> f32 {
    let turns = floor(8192.0 * random());
    // The division is in two parts, so that the large one is exact in f32.
    let coarse = round(1024.0 / abs(period)) / 1024.0;
    let fine = 1.0 / abs(period) - coarse;
    let nudge = 0.005 / abs(period);
    return abs(period) * (fract(fract(turns * coarse) + turns * fine + nudge) - nudge);
}
