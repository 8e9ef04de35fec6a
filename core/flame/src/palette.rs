//! The colours that a point's colour coordinate selects.

/// The number of entries in a flam3 palette.
pub(crate) const ENTRIES: usize = 256;

/// Red, green, blue and alpha, each from 0 to 255.
pub(crate) type Color = [f64; 4];

/// A palette of 256 colours, or of more as Fractorium may save them. The default has none, and cannot be rendered.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Palette(pub(crate) Vec<Color>);

impl Palette {
    /// Makes a palette from the red, green, blue and alpha of each entry, which are brought within 0 and 255.
    pub fn new(entries: impl IntoIterator<Item = [f64; 4]>) -> Self {
        let within = |channel: f64| {
            if channel > 0.0 {
                channel.min(255.0)
            } else {
                0.0
            }
        };
        Self(
            entries
                .into_iter()
                .take(crate::limits::PALETTE_ENTRIES)
                .map(|color| color.map(within))
                .collect(),
        )
    }

    /// Red, green, blue and alpha of each entry, from 0 to 255.
    pub fn entries(&self) -> &[[f64; 4]] {
        &self.0
    }

    /// Each entry as its hue in turns, its saturation from 0 to 1, and its value and alpha from 0 to 255.
    pub fn hsv_entries(&self) -> impl Iterator<Item = [f64; 4]> {
        self.0.iter().copied().map(to_hsv)
    }

    /// The inverse of [`Palette::hsv_entries`].
    pub fn from_hsv_entries(entries: impl IntoIterator<Item = [f64; 4]>) -> Self {
        Self::new(entries.into_iter().map(from_hsv))
    }

    /// The entries with a byte for each channel, red lowest.
    pub fn words(&self) -> Vec<u32> {
        let word = |color: &Color| u32::from_le_bytes(color.map(|channel| channel.round() as u8));
        self.0.iter().map(word).collect()
    }

    /// Fills each run of unset entries with a ramp between its neighbours, wrapping from the last entry to the first.
    pub(crate) fn with_gaps_filled(entries: &[Option<Color>]) -> Self {
        let set: Vec<_> = entries
            .iter()
            .enumerate()
            .filter_map(|(index, color)| Some((index, (*color)?)))
            .collect();
        let count = entries.len();
        let mut colors = vec![[0.0; 4]; if set.is_empty() { 0 } else { count }];
        for (&(start, from), &(end, to)) in set.iter().zip(set.iter().cycle().skip(1)) {
            let length = (end + count - start - 1) % count + 1;
            for step in 0..length {
                colors[(start + step) % count] = mix(from, to, step as f64 / length as f64);
            }
        }
        Self(colors)
    }

    /// Makes 256 entries that ramp through some colours, evenly spaced from the first entry to the last.
    pub fn through(colors: &[[f64; 4]]) -> Self {
        let Some(last) = colors.len().checked_sub(1) else {
            return Self::default();
        };
        let entry = |index: usize| {
            let place = (index * last) as f64 / (ENTRIES - 1) as f64;
            mix(
                colors[place as usize],
                colors[place.ceil() as usize],
                place.fract(),
            )
        };
        Self::new((0..ENTRIES).map(entry)).rounded()
    }

    /// Rounds each channel to a whole level, which lets the palette be saved as short hex text.
    pub fn rounded(mut self) -> Self {
        self.0
            .iter_mut()
            .flatten()
            .for_each(|level| *level = level.round());
        self
    }

    /// Advances every hue by so many whole turns of the colour wheel.
    pub fn with_hue_turned(mut self, turns: f64) -> Self {
        if turns != 0.0 {
            for color in &mut self.0 {
                let [hue, saturation, value, alpha] = to_hsv(*color);
                *color = from_hsv([hue + turns, saturation, value, alpha]);
            }
        }
        self
    }

    /// Mixes entry by entry in HSV, taking the short way round the wheel.
    pub(crate) fn blended(&self, other: &Self, share: f64) -> Self {
        let blend = |(&from, &to)| {
            let (mut from, to) = (to_hsv(from), to_hsv(to));
            from[0] += (to[0] - from[0]).round_ties_even();
            from_hsv(mix(from, to, share)).map(|channel| channel.clamp(0.0, 255.0))
        };
        Self(self.0.iter().zip(&other.0).map(blend).collect())
    }
}

pub(crate) fn mix(from: Color, to: Color, share: f64) -> Color {
    std::array::from_fn(|channel| from[channel] + share * (to[channel] - from[channel]))
}

/// Gives hue in turns, saturation from 0 to 1, and value and alpha on the scale of the channels.
pub(crate) fn to_hsv([r, g, b, alpha]: Color) -> Color {
    let value = r.max(g).max(b);
    let range = value - r.min(g).min(b);
    if range == 0.0 {
        return [0.0, 0.0, value, alpha];
    }
    let sixths = match value {
        _ if value == r => (g - b) / range,
        _ if value == g => (b - r) / range + 2.0,
        _ => (r - g) / range + 4.0,
    };
    [(sixths / 6.0).rem_euclid(1.0), range / value, value, alpha]
}

pub(crate) fn from_hsv([hue, saturation, value, alpha]: Color) -> Color {
    let channel = |peak: f64| {
        let sixths_from_peak = 6.0 * (hue - peak - (hue - peak).round()).abs();
        value * (1.0 - saturation * (sixths_from_peak - 1.0).clamp(0.0, 1.0))
    };
    [channel(0.0), channel(1.0 / 3.0), channel(2.0 / 3.0), alpha]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(palette: &Palette) -> Vec<Color> {
        palette
            .0
            .iter()
            .map(|color| color.map(f64::round))
            .collect()
    }

    #[test]
    fn gaps_are_ramps_that_wrap() {
        let grey = |level| Some([level; 4]);
        let palette = Palette::with_gaps_filled(&[None, grey(30.0), None, grey(90.0), None]);
        assert_eq!(
            rounded(&palette)
                .iter()
                .map(|color| color[0])
                .collect::<Vec<_>>(),
            [50.0, 30.0, 60.0, 90.0, 70.0]
        );
        assert_eq!(
            Palette::with_gaps_filled(&[None, grey(7.0)]).0,
            [[7.0; 4]; 2]
        );
    }

    #[test]
    fn a_third_of_a_turn_moves_each_channel_to_the_next() {
        let palette = Palette(vec![[200.0, 50.0, 10.0, 255.0], [3.0, 99.0, 250.0, 128.0]]);
        let turned = palette.with_hue_turned(1.0 / 3.0);
        assert_eq!(
            rounded(&turned),
            [[10.0, 200.0, 50.0, 255.0], [250.0, 3.0, 99.0, 128.0]]
        );
    }

    #[test]
    fn red_and_blue_blend_through_magenta() {
        let [red, blue] =
            [[255.0, 0.0, 0.0, 255.0], [0.0, 0.0, 255.0, 255.0]].map(|color| Palette(vec![color]));
        assert_eq!(
            rounded(&red.blended(&blue, 0.5)),
            [[255.0, 0.0, 255.0, 255.0]]
        );
    }
}
