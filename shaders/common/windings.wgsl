// A random whole number of turns, reduced modulo `period`. A whole period gives each of its remainders alike; a
// fractional one gives many more values. The nudge keeps an inexact division from missing an exact multiple.
fn random_windings(period: f32) -> f32 {
    let turns = floor(8192.0 * random());
    let periods = floor((turns + 0.005) / abs(period));
    // In two parts, so that the large product is exact in f32.
    let coarse = round(256.0 * abs(period)) / 256.0;
    return (turns - coarse * periods) - (abs(period) - coarse) * periods;
}
