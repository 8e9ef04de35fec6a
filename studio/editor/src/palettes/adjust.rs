//! Changes to a whole palette.

use flamewright_flame::Palette;

use crate::gradient;

/// Changes that are applied together to an untouched palette, so that taking one back loses nothing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Adjustment {
    /// The number of entries that the colours move to the right.
    pub rotation: f64,
    /// The shift of the hue, in degrees.
    pub hue: f64,
    /// From −100, which makes all colours grey, to 100, which doubles their saturation.
    pub saturation: f64,
    /// From −100, which makes all colours black, to 100, which doubles their brightness.
    pub brightness: f64,
    /// Each entry is averaged with this many on either side.
    pub blur: f64,
    /// How many times the colours are run through.
    pub repeats: f64,
}

impl Default for Adjustment {
    fn default() -> Self {
        Self {
            rotation: 0.0,
            hue: 0.0,
            saturation: 0.0,
            brightness: 0.0,
            blur: 0.0,
            repeats: 1.0,
        }
    }
}

impl Adjustment {
    pub fn applied_to(self, palette: &Palette) -> Palette {
        if self == Self::default() {
            return palette.clone();
        }
        let palette = repeated(
            &blurred(palette, self.blur.round() as usize),
            self.repeats.round() as usize,
        );
        let palette = gradient::rotated(&palette, self.rotation.round() as i32);
        let scaled = |level: f64, percent: f64, most: f64| {
            (level * (1.0 + percent / 100.0)).clamp(0.0, most)
        };
        let shifted = palette
            .hsv_entries()
            .map(|[hue, saturation, value, alpha]| {
                [
                    hue + self.hue / 360.0,
                    scaled(saturation, self.saturation, 1.0),
                    scaled(value, self.brightness, 255.0),
                    alpha,
                ]
            });
        Palette::from_hsv_entries(shifted).rounded()
    }
}

/// Averages each entry with its neighbours, the nearer ones counting for more. The ends are not joined.
fn blurred(palette: &Palette, radius: usize) -> Palette {
    let entries = palette.entries();
    let radius = radius.min(entries.len());
    Palette::new((0..entries.len()).map(|middle| {
        let near = middle.saturating_sub(radius)..entries.len().min(middle + radius + 1);
        let weight = |index: usize| (radius + 1 - index.abs_diff(middle)) as f64;
        let total: f64 = near.clone().map(weight).sum();
        std::array::from_fn(|channel| {
            near.clone()
                .map(|index| weight(index) * entries[index][channel])
                .sum::<f64>()
                / total
        })
    }))
}

fn repeated(palette: &Palette, times: usize) -> Palette {
    let (entries, count) = (palette.entries(), palette.entries().len());
    Palette::new((0..count).map(|index| entries[index * times.clamp(1, count) % count]))
}

/// What the entries of a palette are sorted by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SortKey {
    Hue,
    Saturation,
    Brightness,
}

impl SortKey {
    pub const ALL: [(&str, Self); 3] = [
        ("hue", Self::Hue),
        ("saturation", Self::Saturation),
        ("brightness", Self::Brightness),
    ];
}

/// The same colours, from the least hue, saturation or brightness to the greatest.
pub fn sorted(palette: &Palette, by: SortKey) -> Palette {
    let key = |([r, g, b, _], [hue, saturation, ..]): &([f64; 4], [f64; 4])| match by {
        SortKey::Hue => *hue,
        SortKey::Saturation => *saturation,
        // These are the weights of Rec. 709, by which yellow is brighter than blue.
        SortKey::Brightness => 0.2126 * r + 0.7152 * g + 0.0722 * b,
    };
    let mut pairs: Vec<_> = palette
        .entries()
        .iter()
        .copied()
        .zip(palette.hsv_entries())
        .collect();
    pairs.sort_by(|a, b| key(a).total_cmp(&key(b)));
    Palette::new(pairs.into_iter().map(|(color, _)| color))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn palette(colors: &[[u8; 3]]) -> Palette {
        Palette::new(
            colors
                .iter()
                .map(|&[r, g, b]| [r, g, b, 255].map(f64::from)),
        )
    }

    #[test]
    fn each_adjustment_gives_the_colours_worked_out_by_hand() {
        let [red, green, blue, black] = [[200, 0, 0], [0, 200, 0], [0, 0, 200], [0; 3]];
        let start = palette(&[red, green, blue, black]);
        let with = |change: fn(&mut Adjustment)| {
            let mut adjustment = Adjustment::default();
            change(&mut adjustment);
            adjustment.applied_to(&start)
        };
        assert_eq!(
            with(|it| it.repeats = 2.0),
            palette(&[red, blue, red, blue])
        );
        assert_eq!(
            with(|it| it.hue = 120.0),
            palette(&[green, blue, red, black])
        );
        assert_eq!(
            with(|it| it.saturation = -50.0).entries()[0],
            [200.0, 100.0, 100.0, 255.0]
        );
        assert_eq!(
            with(|it| it.brightness = 100.0).entries()[1],
            [0.0, 255.0, 0.0, 255.0]
        );
        assert_eq!(
            with(|it| it.blur = 1.0).entries()[1],
            [50.0, 100.0, 50.0, 255.0]
        );
        assert_eq!(
            sorted(&start, SortKey::Brightness),
            palette(&[black, blue, red, green])
        );
    }
}
