//! What is settled once for a whole film, before its first frame.

use flamewright_engine::sampling::{Trial, Wanted};
use flamewright_engine::{Backend, Error, precision};
use flamewright_flame::Film;

/// A dive's light is measured each time that it has magnified by this much. The brightness is blended in between.
const MAGNIFICATION_PER_MEASUREMENT: f64 = 4.0;

/// The film with one precision for all frames and, if it is a dive, with brightnesses that keep its light steady.
pub fn prepared(film: &Film, backend: &mut dyn Backend, wanted: Wanted) -> Result<Film, Error> {
    let mut film = film.clone();
    film.set_precision(precision::of_film(&film)?);
    let Some(dive) = film.dive() else {
        return Ok(film);
    };
    let stretches = dive.magnification.log(MAGNIFICATION_PER_MEASUREMENT).ceil() as u32;
    let (mut first_light, mut factors) = (None, Vec::new());
    for stretch in 0..=stretches {
        let flame = film.at(f64::from(dive.frames - 1) * f64::from(stretch) / f64::from(stretches));
        let light = Trial::of_view(backend, &flame, wanted)?.light;
        first_light = first_light.or(light);
        // An empty view keeps the brightness that came before it.
        let factor = first_light.zip(light).map(|(first, light)| first / light);
        factors.push(factor.or(factors.last().copied()).unwrap_or(1.0));
    }
    let own = if dive.is_lit_at_end {
        factors[factors.len() - 1]
    } else {
        1.0
    };
    film.set_dive_brightness(factors.iter().map(|factor| factor / own).collect());
    Ok(film)
}
