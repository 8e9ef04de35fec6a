//! JWildfire's channel mixer: curves that change each cell's mean colour before it is filtered.

use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::xml::Element;
use crate::{Error, limits};

const CHANNELS: [char; 3] = ['r', 'g', 'b'];
/// Straight pieces that stand in for each span of a bent curve.
const PIECES: usize = 32;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Mixer {
    pub mode: MixerMode,
    /// For each channel of the result, the curves of red, green and blue that add up to it. Where there is no curve, a
    /// channel gives itself and adds nothing to the others.
    pub curves: [[Option<MixerCurve>; 3]; 3],
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "UPPERCASE")]
pub enum MixerMode {
    #[default]
    Off,
    /// The first curve changes the luminance.
    Brightness,
    /// Each channel has one curve.
    Rgb,
    /// All nine curves count.
    Full,
}

/// A curve over levels from 0 to 255, which its points give in hundredths.
#[derive(Debug, Clone, PartialEq)]
pub struct MixerCurve {
    pub points: Vec<[f64; 2]>,
    pub join: Join,
}

/// How a curve gets from point to point.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "UPPERCASE", ascii_case_insensitive)]
pub enum Join {
    /// A Catmull–Rom spline passes through the points.
    #[default]
    Spline,
    /// The inner points are the controls of parabolas, which meet half way between them.
    Bezier,
    Linear,
}

impl MixerCurve {
    /// The curve as a chain of straight pieces.
    fn outline(&self) -> Vec<[f64; 2]> {
        let last = self.points.len().saturating_sub(1);
        if last < 2 || self.join == Join::Linear {
            return self.points.clone();
        }
        let spans = if self.join == Join::Spline {
            last
        } else {
            last - 1
        };
        let place = |span: usize, t: f64| {
            let u = 1.0 - t;
            let weights = match self.join {
                Join::Spline => [
                    -t * u * u,
                    u * (2.0 + t * (2.0 - 3.0 * t)),
                    t * (2.0 + u * (2.0 - 3.0 * u)),
                    -t * t * u,
                ]
                .map(|weight| weight / 2.0),
                _ => {
                    let [start, end] =
                        [span == 0, span + 1 == spans].map(|is_end| if is_end { 1.0 } else { 0.5 });
                    [
                        0.0,
                        start * u * u,
                        1.0 - start * u * u - end * t * t,
                        end * t * t,
                    ]
                }
            };
            let points = (span..).map(|after| self.points[after.saturating_sub(1).min(last)]);
            [0, 1].map(|axis| {
                points
                    .clone()
                    .zip(weights)
                    .map(|(point, weight)| weight * point[axis])
                    .sum()
            })
        };
        let steps = (0..spans).flat_map(|span| (0..=PIECES).map(move |step| (span, step)));
        steps
            .map(|(span, step)| place(span, step as f64 / PIECES as f64))
            .collect()
    }

    /// The level that the curve gives for each of the `levels`.
    fn at(&self, levels: impl Iterator<Item = f64>) -> Vec<f64> {
        let outline = self.outline();
        let height = |x: f64| {
            let after = outline.partition_point(|point| point[0] <= x);
            match (outline[..after].last(), outline.get(after)) {
                (Some(&[x0, y0]), Some(&[x1, y1])) => y0 + (y1 - y0) * (x - x0) / (x1 - x0),
                (one, other) => one.or(other).map_or(0.0, |point| point[1]),
            }
        };
        levels.map(|level| height(100.0 * level) / 100.0).collect()
    }
}

impl Mixer {
    /// What the channel `from` adds to the channel `to` at each of the `levels`, all from 0 to 255.
    pub fn shares(&self, from: usize, to: usize, levels: impl Iterator<Item = f64>) -> Vec<f64> {
        let counts = from == to || self.mode == MixerMode::Full;
        match self.curves[to][from].as_ref().filter(|_| counts) {
            Some(curve) => curve.at(levels),
            None => levels.map(|level| level * f64::from(from == to)).collect(),
        }
    }

    /// Takes the curves out of a flame's attributes.
    pub(crate) fn take_curves(&mut self, flame: &mut Element) -> Result<(), Error> {
        for (to, from) in pairs() {
            let name = |part: &str| attribute(to, from, part);
            let Some(count) = flame.take(&name("point_count")) else {
                continue;
            };
            if count.whole::<usize>()? > limits::MIXER_POINTS {
                return Err(count
                    .line
                    .too_many("the curve", "points", limits::MIXER_POINTS));
            }
            let mut number = |part: String| {
                flame
                    .take(&name(&part))
                    .map_or(Ok(0.0), |number| number.real())
            };
            let point = |index| Ok([number(format!("x{index}"))?, number(format!("y{index}"))?]);
            let points = (0..count.whole::<usize>()?)
                .map(point)
                .collect::<Result<_, Error>>()?;
            let join = flame
                .take(&name("interpolation"))
                .map_or(Ok(Join::default()), |join| {
                    join.value
                        .trim()
                        .parse()
                        .map_err(|_| join.error("this must be SPLINE, BEZIER or LINEAR"))
                })?;
            self.curves[to][from] = Some(MixerCurve { points, join });
        }
        Ok(())
    }

    pub(crate) fn write_curves(&self, flame: &mut Element) {
        for (to, from) in pairs() {
            let Some(curve) = &self.curves[to][from] else {
                continue;
            };
            flame.set(&attribute(to, from, "interpolation"), curve.join);
            flame.set(&attribute(to, from, "point_count"), curve.points.len());
            for (index, [x, y]) in curve.points.iter().enumerate() {
                flame.set(&attribute(to, from, &format!("x{index}")), x);
                flame.set(&attribute(to, from, &format!("y{index}")), y);
            }
        }
    }
}

fn pairs() -> impl Iterator<Item = (usize, usize)> {
    (0..9).map(|index| (index / 3, index % 3))
}

fn attribute(to: usize, from: usize, part: &str) -> String {
    format!("mixer_{}{}_curve_{part}", CHANNELS[to], CHANNELS[from])
}
