//! Gradients, colour maps, flam3's list of palettes, and the palettes of flames.
#![no_main]

use flamewright_flame::Swatch;
use flamewright_fuzz::file_of;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let swatches = Swatch::all_in(file_of(bytes).path()).unwrap_or_default();
    for palette in swatches
        .into_iter()
        .filter_map(|swatch| swatch.palette.ok())
    {
        let levels = palette.entries().as_flattened();
        assert!(!levels.is_empty() && levels.iter().all(|level| level.is_finite()));
    }
});
