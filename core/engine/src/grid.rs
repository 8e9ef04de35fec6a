//! The shape of the histogram, and the camera that maps the flame's plane on to it.

use flamewright_flame::Flame;

use crate::error::Error;
use crate::filter;

/// The most cells of one histogram. Each has four carry counters, which kernels reach with a 32-bit index.
pub const MAX_CELLS: u64 = 1 << 30;

/// The histogram's cells: `supersample` along the side of each pixel, and a gutter all around.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    pub pixels: [u32; 2],
    pub supersample: u32,
    pub gutter: u32,
    pub width: u32,
    pub height: u32,
}

impl Grid {
    /// A grid that one histogram can hold.
    pub fn new(flame: &Flame, margin: u32) -> Result<Self, Error> {
        let (grid, supersample) = (Self::of_any_size(flame, margin), flame.supersample);
        if grid.cells() > MAX_CELLS {
            let ([width, height], cells) = (flame.size, grid.cells());
            return Err(Error::Limit(format!(
                "the picture does not fit: a size of {width}×{height} at supersample {supersample} needs {cells} \
                 histogram cells, more than the limit of {MAX_CELLS}"
            )));
        }
        Ok(grid)
    }

    /// The gutter is what the flame's filter and estimator need, and at least `margin` pixels.
    pub fn of_any_size(flame: &Flame, margin: u32) -> Self {
        let supersample = flame.supersample;
        let radius = flame.estimator.radius.ceil() as u32;
        let for_estimator = if radius > 0 {
            supersample * radius + supersample - 1
        } else {
            0
        };
        let gutter = filter::width(flame)
            .saturating_sub(supersample)
            .div_ceil(2)
            .max(for_estimator)
            .max(margin * supersample);
        let [width, height] = flame.size.map(|side| side * supersample + 2 * gutter);
        Self {
            pixels: flame.size,
            supersample,
            gutter,
            width,
            height,
        }
    }

    pub fn cells(&self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    pub fn pixel_count(&self) -> u64 {
        u64::from(self.pixels[0]) * u64::from(self.pixels[1])
    }

    /// The affine from the flame's plane to cell coordinates.
    pub(crate) fn camera(&self, flame: &Flame) -> [f64; 6] {
        self.camera_about(flame, flame.center)
    }

    /// The same for points among which the picture's middle is at `center`.
    pub(crate) fn camera_about(&self, flame: &Flame, [x, y]: [f64; 2]) -> [f64; 6] {
        let (sin, cos) = flame.rotate.to_radians().sin_cos();
        let ([across, down], shift) = flame.kernel_framing();
        let [a, b, c, d] = [cos * across, sin * down, -sin * across, cos * down]
            .map(|part| part * cells_per_unit(flame));
        let [middle_x, middle_y] =
            [self.width, self.height].map(|side| f64::from(side) / 2.0 + shift);
        [
            a,
            b,
            c,
            d,
            middle_x - a * x - c * y,
            middle_y - b * x - d * y,
        ]
    }
}

pub(crate) fn cells_per_unit(flame: &Flame) -> f64 {
    flame.pixels_per_unit() * f64::from(flame.supersample)
}
