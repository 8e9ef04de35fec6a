//! A flame and its settings. Fields mean what flam3's attributes mean, and have their defaults.

use crate::error::Line;
use crate::xml::Extra;
use crate::{Curve, Grade, Layer, View};

/// A choice that files spell as one of a few words.
pub(crate) trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(&str, Self)];

    fn name(self) -> &'static str {
        Self::NAMES
            .iter()
            .find(|(_, choice)| *choice == self)
            .map_or("", |(name, _)| name)
    }
}

/// Declares a [`Named`] enum whose first variant is the default.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident {
        $(#[$first_doc:meta])* $first:ident = $first_name:literal,
        $($(#[$variant_doc:meta])* $variant:ident = $name:literal,)*
    }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
        pub enum $type {
            #[doc = concat!("`", $first_name, "` in a file.")]
            $(#[$first_doc])*
            #[default]
            $first,
            $(#[doc = concat!("`", $name, "` in a file.")] $(#[$variant_doc])* $variant,)*
        }

        impl Named for $type {
            const NAMES: &[(&str, Self)] = &[($first_name, Self::$first), $(($name, Self::$variant),)*];
        }
    };
}

named! {
    /// The spatial filter, by its name in a file. In flam3 seven of these names select another filter's curve.
    FilterShape {
        Gaussian = "gaussian", Hermite = "hermite", Box = "box", Triangle = "triangle", Bell = "bell",
        BSpline = "bspline", Lanczos3 = "lanczos3", Lanczos2 = "lanczos2", Mitchell = "mitchell",
        Blackman = "blackman", Catrom = "catrom", Hamming = "hamming", Hanning = "hanning", Quadratic = "quadratic",
    }
}

named! {
    /// Whether a colour coordinate between two palette entries takes the lower or a blend.
    PaletteMode { Step = "step", Linear = "linear", }
}

named! {
    /// How the moments of a motion-blurred frame are weighted.
    TemporalFilter {
        /// All alike.
        Box = "box",
        /// The middle most.
        Gaussian = "gaussian",
        /// The last most, or with a negative exponent the first.
        Exponential = "exp",
    }
}

named! {
    /// How keyframes are weighted between their times.
    Interpolation {
        /// A straight line between two keyframes.
        Linear = "linear",
        /// A Catmull–Rom curve through four.
        Smooth = "smooth",
    }
}

named! {
    /// How affines blend between keyframes.
    InterpolationType {
        /// Each axis turns, and its length changes by a steady factor.
        Log = "log",
        /// Coefficient by coefficient.
        Linear = "linear",
        /// As `linear`, without flam3's care for xforms and variations that one side lacks.
        Old = "old",
        /// Kept for early flam3 files, and much like `old`.
        Older = "older",
    }
}

named! {
    /// How palettes blend between keyframes.
    PaletteInterpolation {
        /// In hue, saturation and value, with the hue going the short way round.
        HsvCircular = "hsv_circular",
        /// In hue, saturation and value.
        Hsv = "hsv",
        /// Channel by channel.
        Rgb = "rgb",
        /// The second palette replaces the first, entry after entry.
        Sweep = "sweep",
    }
}

named! {
    /// Whose formulas the variations follow, where programs mean different things by one name.
    Dialect { Flam3 = "flam3", Apophysis = "apophysis", Fractorium = "fractorium", JWildfire = "jwildfire", }
}

/// One genome: a function system, a camera, and how its histogram becomes a picture.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Flame {
    /// Any text, or none.
    pub name: String,
    /// Width and height in pixels.
    pub size: [u32; 2],
    /// The point in the middle of the picture. y grows downwards.
    pub center: [f64; 2],
    /// Pixels a unit, before `zoom`.
    pub scale: f64,
    /// Magnifies by 2^zoom and takes 4^zoom times the samples.
    pub zoom: f64,
    /// Degrees clockwise.
    pub rotate: f64,
    /// Samples a pixel.
    pub quality: f64,
    /// Histogram cells along the side of a pixel.
    pub supersample: u32,
    /// Histograms that are filled and estimated apart, then averaged.
    pub passes: u32,
    /// The radius of the spatial filter in pixels.
    pub filter: f64,
    /// The curve of the spatial filter.
    pub filter_shape: FilterShape,
    /// The blur that hides noise where samples are few.
    pub estimator: Estimator,
    /// Brightness, gamma and background.
    pub tone: Tone,
    /// Its time, its motion blur and how it blends into the next flame.
    pub animation: Animation,
    /// The function systems that are drawn into the picture. There is always at least one.
    pub layers: Vec<Layer>,
    /// What lies between two entries of the palette.
    pub palette_mode: PaletteMode,
    pub dialect: Dialect,
    /// In Fractorium's dialect: its setting under which variations have flam3's formulas and not Chaotica's.
    pub flam3_compat: bool,
    pub view: View,
    /// The density up to which light grows in proportion to it, before the logarithm takes over.
    pub contrast: f64,
    /// Every flat variation passes on z, times its weight.
    pub preserve_z: bool,
    /// It may be rendered without what it uses and flamewright lacks. This is not saved.
    pub allow_missing: bool,
    pub(crate) extra: Extra,
    pub(crate) line: Line,
}

/// Density estimation: a blur that is wide where samples are few.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Estimator {
    /// The radius in pixels around a lone sample; 0 switches estimation off.
    pub radius: f64,
    /// The least radius in pixels, however many samples there are.
    pub minimum: f64,
    /// The radius falls with the count raised to this power.
    pub curve: f64,
}

/// How density becomes brightness. Changing it needs no new samples.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Tone {
    /// Multiplies the logarithm of the density.
    pub brightness: f64,
    /// Higher values bring out faint areas.
    pub gamma: f64,
    /// The density below which gamma gives way to a straight line.
    pub gamma_threshold: f64,
    /// From 0, gamma on each channel, to 1, gamma on the density.
    pub vibrancy: f64,
    /// How fast highlights turn white. From 0 down to -1 they are clipped more and more instead.
    pub highlight_power: f64,
    /// Red, green and blue from 0 to 1.
    pub background: [f64; 3],
    /// The curve for all channels, and then those for red, green and blue.
    pub curves: [Curve; 4],
    pub grade: Grade,
}

/// The flame's part in an animation. A still ignores all of it, as flam3-render does.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Animation {
    /// The frame at which it is a keyframe.
    pub time: f64,
    /// The moments that each pass of a frame is blurred over.
    pub temporal_samples: u32,
    /// How those moments are weighted.
    pub temporal_filter: TemporalFilter,
    /// How long the shutter is open, in frames.
    pub temporal_filter_width: f64,
    /// The exponent of [`TemporalFilter::Exponential`].
    pub temporal_filter_exp: f64,
    /// How the keyframes around a moment are weighted.
    pub interpolation: Interpolation,
    /// How affines blend.
    pub interpolation_type: InterpolationType,
    /// How palettes blend.
    pub palette_interpolation: PaletteInterpolation,
    /// The share of the RGB blend in [`PaletteInterpolation::HsvCircular`], from 0 to 1.
    pub hsv_rgb_palette_blend: f64,
}

impl Default for Flame {
    fn default() -> Self {
        Self {
            name: String::new(),
            size: [100, 100],
            center: [0.0; 2],
            scale: 50.0,
            zoom: 0.0,
            rotate: 0.0,
            quality: 1.0,
            supersample: 1,
            passes: 1,
            filter: 0.5,
            filter_shape: FilterShape::default(),
            estimator: Estimator {
                radius: 9.0,
                minimum: 0.0,
                curve: 0.4,
            },
            tone: Tone {
                brightness: 4.0,
                gamma: 4.0,
                gamma_threshold: 0.01,
                vibrancy: 1.0,
                highlight_power: -1.0,
                background: [0.0; 3],
                curves: Default::default(),
                grade: Grade::default(),
            },
            animation: Animation {
                time: 0.0,
                temporal_samples: 1000,
                temporal_filter: TemporalFilter::default(),
                temporal_filter_width: 1.0,
                temporal_filter_exp: 0.0,
                interpolation: Interpolation::default(),
                interpolation_type: InterpolationType::default(),
                palette_interpolation: PaletteInterpolation::default(),
                hsv_rgb_palette_blend: 0.0,
            },
            layers: vec![Layer::default()],
            palette_mode: PaletteMode::default(),
            dialect: Dialect::default(),
            view: View::default(),
            contrast: 1.0,
            preserve_z: false,
            flam3_compat: false,
            allow_missing: false,
            extra: Extra::default(),
            line: Line::default(),
        }
    }
}

impl Dialect {
    /// Its name in a file.
    pub fn label(self) -> &'static str {
        self.name()
    }
}

impl FilterShape {
    /// Each shape with its name in a file.
    pub const ALL: &[(&str, Self)] = Self::NAMES;
}

impl Flame {
    /// The scale with the zoom applied.
    pub fn pixels_per_unit(&self) -> f64 {
        self.scale * self.zoom.exp2()
    }

    /// The quality with the zoom applied.
    pub fn samples_per_pixel(&self) -> f64 {
        self.quality * 4f64.powf(self.zoom)
    }

    /// Changes the size and keeps the framing. Where the proportions differ, all of the old frame stays in view.
    pub fn resize(&mut self, size: [u32; 2]) {
        let ratio = |axis: usize| f64::from(size[axis]) / f64::from(self.size[axis].max(1));
        self.scale *= ratio(0).min(ratio(1));
        self.size = size;
    }

    /// The program that first saved it, in its own words.
    pub fn writer(&self) -> Option<&str> {
        let version = self
            .extra
            .attributes
            .iter()
            .find(|attribute| attribute.name.eq_ignore_ascii_case("version"));
        version.map(|version| version.value.as_str())
    }

    /// The attributes that hold one real number, for reading, writing and checking alike.
    pub(crate) fn reals(&mut self) -> [(&'static str, &mut f64); 17] {
        [
            ("time", &mut self.animation.time),
            ("scale", &mut self.scale),
            ("zoom", &mut self.zoom),
            ("rotate", &mut self.rotate),
            ("quality", &mut self.quality),
            ("filter", &mut self.filter),
            ("brightness", &mut self.tone.brightness),
            ("gamma", &mut self.tone.gamma),
            ("gamma_threshold", &mut self.tone.gamma_threshold),
            ("vibrancy", &mut self.tone.vibrancy),
            ("highlight_power", &mut self.tone.highlight_power),
            ("estimator_radius", &mut self.estimator.radius),
            ("estimator_minimum", &mut self.estimator.minimum),
            ("estimator_curve", &mut self.estimator.curve),
            (
                "temporal_filter_width",
                &mut self.animation.temporal_filter_width,
            ),
            (
                "temporal_filter_exp",
                &mut self.animation.temporal_filter_exp,
            ),
            (
                "hsv_rgb_palette_blend",
                &mut self.animation.hsv_rgb_palette_blend,
            ),
        ]
    }

    /// A copy of the settings alone, without the xforms and what else is large.
    pub(crate) fn settings(&self) -> Self {
        Self {
            name: String::new(),
            layers: vec![Layer::default()],
            extra: Extra::default(),
            ..*self
        }
    }
}
