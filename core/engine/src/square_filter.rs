//! JWildfire's spatial filters. They are round, so they take a square of taps, and cannot be applied axis by axis.

use flamewright_flame::{FilterKernel, Flame};

use crate::filter;

/// The radius of the Gaussian that filters the density where the colours' filter sharpens.
const DENSITY_RADIUS: f64 = 0.75;
/// The weights of red, green and blue in a luminance.
pub const LUMINANCE: [f32; 3] = [0.299, 0.588, 0.113];
/// The weights of the cells round one in the slopes across and down, row by row. They are Scharr's, but that JWildfire
/// takes the right neighbour from the row above.
pub const SLOPES: [[f32; 9]; 2] = [
    [3.0, 0.0, -13.0, 10.0, 0.0, 0.0, 3.0, 0.0, -3.0],
    [3.0, 10.0, 3.0, 0.0, 0.0, 0.0, -3.0, -10.0, -3.0],
];

/// One set of taps or, for the adaptive kernel, four: for an empty, a faint and an even place, and for an edge.
#[derive(Debug, Clone)]
pub struct SquareFilter {
    pub side: u32,
    /// Set after set and row after row, the weight of each cell's colour and of its density.
    pub taps: Vec<[f32; 2]>,
    pub adaptive: Option<Adaptive>,
}

/// How a pixel chooses its set of taps.
#[derive(Debug, Clone, Copy, Default)]
pub struct Adaptive {
    /// The column, and the row, within the square of the cell that decides.
    pub probe: u32,
    /// That cell is faint if its log density is below this.
    pub faint: f32,
    /// It is at an edge if the luminance times the density has a slope of at least this.
    pub edge: f32,
}

/// The cells along the side of a square that holds all the flame's taps.
pub fn side(flame: &Flame) -> u32 {
    if flame.is_unfiltered() {
        return flame.supersample;
    }
    let (sets, density) = (flame.kernels(), (FilterKernel::Gaussian, DENSITY_RADIUS));
    let for_probe = if sets.len() > 1 {
        2 * flame.kernel_border() + 5
    } else {
        0
    };
    let sides = sets
        .into_iter()
        .chain([density])
        .map(|(kernel, radius)| kernel.side(radius, flame.supersample));
    sides.fold(for_probe.max(flame.supersample | 1), u32::max)
}

impl SquareFilter {
    /// There is none if a kernel's weights cancel out.
    pub fn new(flame: &Flame) -> Option<Self> {
        let (side, sets) = (side(flame), flame.kernels());
        if flame.is_unfiltered() {
            return Some(Self::outer_product(&vec![1.0 / side as f32; side as usize]));
        }
        let mut taps = Vec::new();
        for &(kernel, radius) in &sets {
            let color = weights(kernel, radius, flame.supersample, side)?;
            let density = match sharpens(kernel) && !flame.solid.enabled {
                true => weights(
                    FilterKernel::Gaussian,
                    DENSITY_RADIUS,
                    flame.supersample,
                    side,
                )?,
                false => color.clone(),
            };
            taps.extend(color.into_iter().zip(density).map(<[f32; 2]>::from));
        }
        let adaptive = (sets.len() > 1).then(|| Adaptive {
            probe: side / 2 - 1 - flame.kernel_border(),
            ..Adaptive::default()
        });
        Some(Self {
            side,
            taps,
            adaptive,
        })
    }

    /// The filter that applies these taps along both axes.
    pub fn outer_product(taps: &[f32]) -> Self {
        let square = taps
            .iter()
            .flat_map(|down| taps.iter().map(move |across| [down * across; 2]));
        Self {
            side: taps.len() as u32,
            taps: square.collect(),
            adaptive: None,
        }
    }

    /// Filters a row of pixels, whose squares begin `stride` lights apart. Each pixel becomes `keep` times what it was, plus
    /// `share` times its filtered light.
    #[inline(always)]
    pub fn expose_row(
        &self,
        lights: &[[f32; 4]],
        width: usize,
        stride: usize,
        [keep, share]: [f32; 2],
        pixels: &mut [[f32; 4]],
    ) {
        for (column, pixel) in pixels.iter_mut().enumerate() {
            let filtered = self.apply(&lights[column * stride..], width);
            let kept = if keep > 0.0 { *pixel } else { [0.0; 4] };
            *pixel =
                std::array::from_fn(|channel| keep * kept[channel] + share * filtered[channel]);
        }
    }

    /// A pixel from the square of lights that starts at the first, in rows of `width`. The passes `filter_square` agree.
    #[inline(always)]
    fn apply(&self, lights: &[[f32; 4]], width: usize) -> [f32; 4] {
        let side = self.side as usize;
        let set = self
            .adaptive
            .map_or(0, |adaptive| adaptive.choose(lights, width));
        let mut sum = [0.0; 4];
        for (row, taps) in self.taps[set * side * side..][..side * side]
            .chunks(side)
            .enumerate()
        {
            for (&[color, density], light) in taps.iter().zip(&lights[row * width..]) {
                sum = std::array::from_fn(|channel| {
                    sum[channel] + [color, color, color, density][channel] * light[channel]
                });
            }
        }
        sum
    }
}

impl Adaptive {
    fn choose(&self, lights: &[[f32; 4]], width: usize) -> usize {
        let probe = self.probe as usize * (width + 1);
        let luminances: [f32; 9] = std::array::from_fn(|index| {
            let [red, green, blue, density] =
                lights[probe + index / 3 * width + index % 3 - width - 1];
            let luminance = LUMINANCE[0] * red + LUMINANCE[1] * green + LUMINANCE[2] * blue;
            if density > 0.0 {
                luminance / density * density.exp_m1()
            } else {
                0.0
            }
        });
        let [across, down] = SLOPES.map(|weights| {
            weights
                .iter()
                .zip(luminances)
                .map(|(weight, luminance)| weight * luminance)
                .sum::<f32>()
        });
        match lights[probe][3] {
            0.0 => 0,
            density if density < self.faint => 1,
            _ => 2 + usize::from(across.hypot(down) >= self.edge),
        }
    }
}

fn sharpens(kernel: FilterKernel) -> bool {
    use FilterKernel::*;
    matches!(
        kernel,
        Blackman
            | Catrom
            | Hamming
            | Hanning
            | Lanczos2
            | Lanczos3
            | Mitchell
            | MitchellSmooth
            | Adaptive
    )
}

/// A kernel's weights, which add up to 1, in the middle of a square with an odd side.
fn weights(kernel: FilterKernel, radius: f64, supersample: u32, side: u32) -> Option<Vec<f32>> {
    let (span, reach) = (
        kernel.span(radius, supersample).max(1),
        kernel.side(radius, supersample) / 2,
    );
    let weight = |index: u32| {
        let [x, y] = [index % side, index / side].map(|place| place.abs_diff(side / 2));
        let distance =
            f64::from(x).hypot(y.into()) * 2.0 * kernel.shape().support() / f64::from(span);
        if x.max(y) <= reach {
            curve(kernel, distance)
        } else {
            0.0
        }
    };
    let sum: f64 = (0..side * side).map(weight).sum();
    sum.is_normal().then(|| {
        (0..side * side)
            .map(|index| (weight(index) / sum) as f32)
            .collect()
    })
}

fn curve(kernel: FilterKernel, distance: f64) -> f64 {
    let sine_power = |power: f64| {
        (4.0 * distance.powf(power * std::f64::consts::LOG10_E) - 1.0)
            .min(1.0)
            .acos()
    };
    match kernel {
        FilterKernel::MitchellSmooth | FilterKernel::Adaptive => {
            filter::cubic(0.42, 0.29, distance)
        }
        FilterKernel::SinePow5 => sine_power(5.0),
        FilterKernel::SinePow10 => sine_power(10.0),
        FilterKernel::SinePow15 => sine_power(15.0),
        _ => filter::curve(kernel.shape(), 2, distance),
    }
}
