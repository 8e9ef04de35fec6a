//! Gradients, which describe a palette by a few coloured stops, and the preset palettes.

use flamewright_flame::Palette;

const ENTRIES: usize = 256;
/// Tracing a palette adds stops until no channel is off by more than this many levels of 255.
const TOLERANCE: f64 = 5.0;
/// Tracing a palette gives no more stops than this.
const MOST_STOPS: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stop {
    /// The stop's position in the palette, from 0 to 1.
    pub place: f64,
    pub color: [u8; 3],
}

/// Stops with linear ramps between them. They may be in any order, so that a stop keeps its index while it is
/// dragged past another.
#[derive(Debug, Clone, PartialEq)]
pub struct Gradient(pub Vec<Stop>);

impl Gradient {
    /// A gradient with evenly spaced stops.
    pub fn even(colors: &[[u8; 3]]) -> Self {
        let last = (colors.len() - 1).max(1) as f64;
        Self(
            (0..)
                .zip(colors)
                .map(|(index, &color)| Stop {
                    place: f64::from(index) / last,
                    color,
                })
                .collect(),
        )
    }

    /// Finds stops that follow a palette: it starts with the two ends, and keeps adding one where the error is largest.
    pub fn tracing(palette: &Palette) -> Self {
        let entries = palette.entries();
        let stop = |index: usize| {
            let color = entries.get(index).map_or([0; 3], |entry| {
                [0, 1, 2].map(|channel| entry[channel].round() as u8)
            });
            Stop {
                place: index as f64 / (entries.len().max(2) - 1) as f64,
                color,
            }
        };
        let mut gradient = Self(vec![stop(0), stop(entries.len().max(2) - 1)]);
        while gradient.0.len() < MOST_STOPS {
            let error = |index: usize| {
                let drawn = gradient.at(stop(index).place);
                (
                    (0..3)
                        .map(|channel| (drawn[channel] - entries[index][channel]).abs())
                        .fold(0.0, f64::max),
                    index,
                )
            };
            match (0..entries.len())
                .map(error)
                .max_by(|a, b| a.0.total_cmp(&b.0))
            {
                Some((error, index)) if error > TOLERANCE => gradient.0.push(stop(index)),
                _ => break,
            }
        }
        gradient
    }

    /// The colour at a place from 0 to 1, in levels of 255.
    pub fn at(&self, place: f64) -> [f64; 3] {
        let by_place = |a: &&Stop, b: &&Stop| a.place.total_cmp(&b.place);
        let before = self
            .0
            .iter()
            .filter(|stop| stop.place <= place)
            .max_by(by_place);
        let after = self
            .0
            .iter()
            .filter(|stop| stop.place > place)
            .min_by(by_place);
        let Some((from, to)) = before.or(after).zip(after.or(before)) else {
            return [0.0; 3];
        };
        let share = if to.place > from.place {
            (place - from.place) / (to.place - from.place)
        } else {
            0.0
        };
        [0, 1, 2].map(|channel| {
            f64::from(from.color[channel]) * (1.0 - share) + f64::from(to.color[channel]) * share
        })
    }

    pub fn palette(&self) -> Palette {
        Palette::new((0..ENTRIES).map(|index| {
            let [r, g, b] = self.at(index as f64 / (ENTRIES - 1) as f64).map(f64::round);
            [r, g, b, 255.0]
        }))
    }
}

/// Moves every entry of the palette to the right by a number of places, wrapping round.
pub fn rotated(palette: &Palette, places: i32) -> Palette {
    let mut entries = palette.entries().to_vec();
    let places = places.checked_rem_euclid(entries.len() as i32).unwrap_or(0);
    entries.rotate_right(places as usize);
    Palette::new(entries)
}

pub fn reversed(palette: &Palette) -> Palette {
    Palette::new(palette.entries().iter().rev().copied())
}

/// Shifts the hue of every entry. One turn is the whole colour wheel.
pub fn hue_turned(palette: &Palette, turns: f64) -> Palette {
    Palette::new(
        palette
            .clone()
            .with_hue_turned(turns)
            .rounded()
            .entries()
            .iter()
            .copied(),
    )
}

/// Rendering mixes and whitens colours, so these presets are saturated and have no black.
const OWN_PRESETS: [(&str, &[u32]); 12] = [
    (
        "dawn",
        &[
            0x1840b0, 0x20a8d8, 0xc8f0f0, 0xffd070, 0xff7a20, 0xd02858, 0x6020a0,
        ],
    ),
    (
        "ember",
        &[0x801008, 0xe04008, 0xff9a20, 0xffe8a0, 0xff7018, 0x901838],
    ),
    (
        "glacier",
        &[0x1020a0, 0x1878e0, 0x60d8f8, 0xf0ffff, 0x9080f0, 0x4028a8],
    ),
    (
        "fern",
        &[0x085838, 0x30a830, 0xc0e040, 0xfff8c0, 0xe09828, 0x107868],
    ),
    (
        "orchid",
        &[0x4818a0, 0xa830d8, 0xff70b8, 0xffe0e8, 0xffb040, 0x20a0a8],
    ),
    (
        "verdigris",
        &[0x085860, 0x18b0a0, 0xc0f0d8, 0xf0c070, 0xd06020, 0x782810],
    ),
    (
        "aurora",
        &[0x3010a8, 0x0890c0, 0x18e890, 0xd8ff90, 0xff60a0, 0x7018b0],
    ),
    (
        "coral",
        &[0x0858a8, 0x10c0c8, 0xfff0d0, 0xff8060, 0xe02050, 0xffc040],
    ),
    (
        "gilt",
        &[0x182890, 0x4060d0, 0xf8f0e0, 0xffc838, 0xc07810, 0x683008],
    ),
    (
        "garnet",
        &[0x700828, 0xe01830, 0xff9870, 0xfff0e8, 0x80a8d0, 0x284880],
    ),
    (
        "peacock",
        &[0x2018b0, 0x0880e0, 0x08c890, 0xe8d838, 0xc06018, 0x8820a8],
    ),
    (
        "pearl",
        &[0x6070c0, 0xa8d8f0, 0xfff8f0, 0xffc0c8, 0xf0d898, 0x88c8b0],
    ),
];

/// The presets that were made for flames, each with its name.
pub fn own_presets() -> impl ExactSizeIterator<Item = (&'static str, Gradient)> {
    let color = |hex: &u32| [16, 8, 0].map(|shift| (hex >> shift) as u8);
    OWN_PRESETS.iter().map(move |&(name, colors)| {
        (
            name,
            Gradient::even(&colors.iter().map(color).collect::<Vec<_>>()),
        )
    })
}

/// All presets: [`own_presets`], then some colour maps of the `colorous` crate.
pub fn presets() -> Vec<(&'static str, Gradient)> {
    use colorous::{CIVIDIS, INFERNO, PLASMA, RAINBOW, SINEBOW, SPECTRAL, TURBO, VIRIDIS};
    let names = [
        "viridis", "plasma", "inferno", "cividis", "turbo", "spectral", "rainbow", "sinebow",
    ];
    let maps = [
        VIRIDIS, PLASMA, INFERNO, CIVIDIS, TURBO, SPECTRAL, RAINBOW, SINEBOW,
    ]
    .map(|map| {
        Gradient::even(
            &(0..12)
                .map(|index| map.eval_rational(index, 12).into_array())
                .collect::<Vec<_>>(),
        )
    });
    own_presets().chain(names.into_iter().zip(maps)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stops_of_a_palette_draw_it_again() {
        for (name, gradient) in presets() {
            let palette = gradient.palette();
            let again = Gradient::tracing(&palette).palette();
            let pairs = palette
                .entries()
                .as_flattened()
                .iter()
                .zip(again.entries().as_flattened());
            assert!(
                pairs
                    .into_iter()
                    .all(|(a, b)| (a - b).abs() <= TOLERANCE + 0.5),
                "{name}"
            );
        }
    }

    #[test]
    fn stops_in_any_order_make_ramps_and_rotation_wraps() {
        let stops = vec![
            Stop {
                place: 0.8,
                color: [200, 0, 0],
            },
            Stop {
                place: 0.4,
                color: [0, 100, 0],
            },
        ];
        let palette = Gradient(stops).palette();
        let [green, between, red] = [
            [0.0, 100.0, 0.0, 255.0],
            [100.0, 50.0, 0.0, 255.0],
            [200.0, 0.0, 0.0, 255.0],
        ];
        assert_eq!(
            [0, 153, 255].map(|index| palette.entries()[index]),
            [green, between, red]
        );
        assert_eq!(
            [
                rotated(&palette, 1).entries()[0],
                rotated(&palette, -257).entries()[255]
            ],
            [red, green]
        );
    }
}
