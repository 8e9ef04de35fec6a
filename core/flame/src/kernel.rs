//! JWildfire's spatial filters, which are round, and the border that they give its histogram.

use strum::{Display, VariantArray, VariantNames};

use crate::{FilterShape, Flame};

/// A round filter that takes the place of the flame's `filter_shape`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "UPPERCASE")]
pub enum FilterKernel {
    /// The flame has flam3's filter.
    #[default]
    None,
    Gaussian,
    Hermite,
    Box,
    Triangle,
    Bell,
    BSpline,
    Lanczos3,
    Lanczos2,
    Mitchell,
    Blackman,
    Catrom,
    Hamming,
    Hanning,
    Quadratic,
    #[strum(serialize = "MITCHELL_SMOOTH")]
    MitchellSmooth,
    SinePow5,
    SinePow10,
    SinePow15,
    /// `MitchellSmooth` at edges, and `SinePow10` where the picture is even or faint.
    #[strum(serialize = "MITCHELL_SINEPOW")]
    Adaptive,
}

impl FilterKernel {
    /// The curve of flam3's that this one is, or is nearest to.
    pub fn shape(self) -> FilterShape {
        match self {
            Self::None | Self::Gaussian => FilterShape::Gaussian,
            Self::Mitchell | Self::MitchellSmooth | Self::Adaptive => FilterShape::Mitchell,
            Self::Triangle | Self::SinePow5 | Self::SinePow10 | Self::SinePow15 => {
                FilterShape::Triangle
            }
            Self::Hermite => FilterShape::Hermite,
            Self::Box => FilterShape::Box,
            Self::Bell => FilterShape::Bell,
            Self::BSpline => FilterShape::BSpline,
            Self::Lanczos3 => FilterShape::Lanczos3,
            Self::Lanczos2 => FilterShape::Lanczos2,
            Self::Blackman => FilterShape::Blackman,
            Self::Catrom => FilterShape::Catrom,
            Self::Hamming => FilterShape::Hamming,
            Self::Hanning => FilterShape::Hanning,
            Self::Quadratic => FilterShape::Quadratic,
        }
    }

    /// The cells that the curve spans at a radius in pixels, rounded down.
    pub fn span(self, radius: f64, supersample: u32) -> u32 {
        (2.0 * f64::from(supersample) * self.shape().support() * radius) as u32
    }

    /// The cells along the side of the filter's square, which is an odd number. At 1, the filter is not applied.
    pub fn side(self, radius: f64, supersample: u32) -> u32 {
        (self.span(radius, supersample) + 1) | 1
    }
}

/// The adaptive kernel's radii are multiples of the flame's plus this, if that comes to at least twice this.
const ADAPTIVE_EXTRA: f64 = 0.25;

impl Flame {
    /// Whether the flame has one of JWildfire's kernels. Early clipping filters after toning, which only flam3's filters can.
    pub fn has_kernel_filter(&self) -> bool {
        self.filter_kernel != FilterKernel::None && !self.early_clip
    }

    /// The kernel and the radius of each set of taps.
    pub fn kernels(&self) -> Vec<(FilterKernel, f64)> {
        let (own, radius) = (
            (self.filter_kernel, self.filter),
            self.filter + ADAPTIVE_EXTRA,
        );
        if own.0 != FilterKernel::Adaptive || radius < 2.0 * ADAPTIVE_EXTRA || self.solid.enabled {
            return vec![own];
        }
        vec![
            own,
            (FilterKernel::SinePow10, 1.5 * radius),
            (FilterKernel::SinePow10, radius),
            (own.0, 0.75 * radius),
        ]
    }

    /// Whether a pixel is just the mean of its own cells.
    pub fn is_unfiltered(&self) -> bool {
        self.kernels().len() == 1 && self.filter_kernel.side(self.filter, self.supersample) == 1
    }

    /// JWildfire's picture is framed a little differently from flam3's. Gives the factors on the scale across and down, and
    /// the cells by which each point moves right and down.
    pub fn kernel_framing(&self) -> ([f64; 2], f64) {
        if !self.has_kernel_filter() {
            return ([1.0; 2], 0.0);
        }
        // The border is counted in cells for the histogram's size, but in pixels for the view.
        let (border, supersample) = (
            2.0 * f64::from(self.kernel_border()),
            f64::from(self.supersample),
        );
        let factors = self
            .size
            .map(|side| (f64::from(side) + border / supersample) / (f64::from(side) + border));
        (
            factors,
            if self.is_unfiltered() {
                0.5
            } else {
                f64::from((self.supersample - 1) / 2) - 0.5
            },
        )
    }

    /// The cells that JWildfire's histogram has beyond each edge of the picture: 0 without a `filter_kernel`.
    pub fn kernel_border(&self) -> u32 {
        let side = self.filter_kernel.side(self.filter, self.supersample);
        side.saturating_sub(self.supersample) / 2
            * u32::from(self.filter_kernel != FilterKernel::None)
    }

    /// The iterations for each pixel. They are the [samples](Flame::samples_per_pixel), but for two things that
    /// JWildfire takes more for: the copies of post symmetry and, with a `filter_kernel`, the supersample.
    pub fn iterations_per_pixel(&self) -> f64 {
        let has_kernel = self.filter_kernel != FilterKernel::None;
        let cells = if has_kernel { self.supersample } else { 1 };
        self.samples_per_pixel() * f64::from(cells) * self.extra_density()
    }

    /// How much denser the picture is than its quality says: post symmetry adds copies, and JWildfire takes samples for
    /// the border too.
    pub fn extra_density(&self) -> f64 {
        let border = 2.0 * f64::from(self.kernel_border()) / f64::from(self.supersample);
        let [across, down] = self.size.map(|side| 1.0 + border / f64::from(side));
        self.post_symmetry.copies() * across * down
    }
}
