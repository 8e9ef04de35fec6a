// Waves2 whose first wave has a strength of its own in each level band.
//! uses: exact sine_hash

// The strength in a band, from 0 to 1. `drift` moves it along, and `all_or_none` leaves only 0 and 1.
fn band_strength(band: f32, drift: f32, all_or_none: bool) -> f32 {
    let turns = drift / (1000.0 * TAU);
    let drifted = bitcast<u32>(i32(2147483648.0 * (turns - round(turns)))) << 1u;
    let phase = phase_of(i32(band), decimal(91.2228)) + phase_of(1, 1.0) + drifted;
    // The hash has the sign of its sine.
    let hash = phase_hash(phase, exact(43758.0, 0.5453)) - f32(phase >= 0x80000000u);
    return select(hash * hash, f32(hash > 0.5), all_or_none);
}
