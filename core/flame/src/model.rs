//! A flame and its settings. Fields mean what flam3's attributes mean, and have their defaults.

use crate::choices::*;
use crate::error::{Incidental, Line};
use crate::track::{Slot, Tracks};
use crate::xml::Extra;
use crate::{
    BackgroundKind, Curve, Dialect, FilmSetup, FilterKernel, Grade, Layer, Mixer, PostSymmetry,
    Resource, Solid, View, Xform,
};

/// One genome: its function systems, a camera, and how its histogram becomes a picture.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Flame {
    /// The title, which may be empty.
    pub name: String,
    /// Width and height in pixels.
    pub size: [u32; 2],
    /// The point in the middle of the picture. y grows downwards.
    pub center: [f64; 2],
    /// Pixels per unit of length, before `zoom`.
    pub scale: f64,
    /// Magnifies by 2^zoom and takes 4^zoom times the samples.
    pub zoom: f64,
    /// The turn of the picture, in degrees clockwise.
    pub rotate: f64,
    /// Samples per pixel.
    pub quality: f64,
    /// Histogram cells along the side of a pixel.
    pub supersample: u32,
    /// So many histograms are filled and smoothed apart, and then averaged.
    pub passes: u32,
    /// The radius of the spatial filter in pixels.
    pub filter: f64,
    /// The curve of the spatial filter.
    pub filter_shape: FilterShape,
    /// One of JWildfire's round filters, in place of `filter_shape`.
    pub filter_kernel: FilterKernel,
    /// The adaptive kernel sharpens where the decimal logarithm of the colours' slope is above this.
    pub filter_sharpness: f64,
    /// The adaptive kernel smooths most where a cell's light is below this.
    pub filter_low_density: f64,
    /// The share of the samples that are moved at random, and roughly by how many cells.
    pub antialias_amount: f64,
    pub antialias_radius: f64,
    /// A cell with n samples gets this much more light, over n + 1 and over the quality.
    pub glow: f64,
    /// Curves for the colours of the cells.
    pub mixer: Mixer,
    /// Copies of each plotted point.
    pub post_symmetry: PostSymmetry,
    /// Lights and materials, for a flame that is drawn as a surface.
    pub solid: Solid,
    /// An image that is stretched behind the flame, in place of the background's colours.
    pub background_image: Resource,
    /// The blur that hides noise where samples are few.
    pub estimator: Estimator,
    /// Each histogram cell is toned and clipped before the spatial filter, as by flam3's `earlyclip`.
    pub early_clip: bool,
    /// Brightness, gamma and background.
    pub tone: Tone,
    /// The flame's time, its motion blur and how it blends into the next flame.
    pub animation: Animation,
    /// The kind, the lengths, the frame rate and the sound of the flame's film.
    pub film: FilmSetup,
    /// The tracks of the flame's own numbers. Its layers, xforms and terms keep theirs.
    pub tracks: Tracks,
    /// The function systems of the picture. [`Flame::check`] demands at least one.
    pub layers: Vec<Layer>,
    /// The colour between two entries of the palette.
    pub palette_mode: PaletteMode,
    /// The program whose meanings the flame has.
    pub dialect: Dialect,
    /// In Fractorium's dialect, this gives variations flam3's formulas and not Chaotica's.
    pub flam3_compat: bool,
    /// The 3D camera.
    pub view: View,
    /// The density up to which light grows in proportion to it, before the logarithm takes over.
    pub contrast: f64,
    /// Every flat variation passes on z, times its weight.
    pub preserve_z: bool,
    /// The flame may be rendered without the features that flamewright lacks. This is not saved.
    pub allow_missing: bool,
    /// Overrides the precision that a render would choose. This is not saved.
    pub precision: Option<Precision>,
    /// Overrides the sampling that a render would choose. This is not saved.
    pub sampling: Option<Sampling>,
    pub(crate) extra: Extra,
    pub(crate) line: Line,
    /// The encoding of the file that the flame was read from, if that was a legacy one such as Windows-1252.
    pub(crate) legacy_encoding: Incidental<Option<&'static encoding_rs::Encoding>>,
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
    /// At 0 gamma acts on each channel, and at 1 on the density.
    pub vibrancy: f64,
    /// How fast highlights turn white. From 0 down to -1 they are clipped more and more instead.
    pub highlight_power: f64,
    /// The colour behind the flame: red, green and blue from 0 to 1.
    pub background: [f64; 3],
    /// Whether a gradient takes the place of `background`.
    pub background_kind: BackgroundKind,
    /// The gradient's colours: upper left, upper right, lower left, lower right and centre.
    pub background_corners: [[f64; 3]; 5],
    /// The curve for all channels, and then those for red, green and blue.
    pub curves: [Curve; 4],
    /// Other programs' additions to the tone mapping.
    pub grade: Grade,
}

/// The flame's part in an animation. A still ignores all of it, as flam3-render does.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Animation {
    /// The frame at which the flame is a keyframe.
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
            filter_kernel: FilterKernel::default(),
            filter_sharpness: 4.0,
            filter_low_density: 0.025,
            antialias_amount: 0.0,
            antialias_radius: 0.5,
            glow: 0.0,
            mixer: Mixer::default(),
            post_symmetry: PostSymmetry::default(),
            solid: Solid::default(),
            background_image: Resource::default(),
            estimator: Estimator {
                radius: 9.0,
                minimum: 0.0,
                curve: 0.4,
            },
            early_clip: false,
            tone: Tone {
                brightness: 4.0,
                gamma: 4.0,
                gamma_threshold: 0.01,
                vibrancy: 1.0,
                highlight_power: -1.0,
                background: [0.0; 3],
                background_kind: BackgroundKind::default(),
                background_corners: [[0.0; 3]; 5],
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
            film: FilmSetup::default(),
            tracks: Tracks::default(),
            layers: vec![Layer::default()],
            palette_mode: PaletteMode::default(),
            dialect: Dialect::default(),
            view: View::default(),
            contrast: 1.0,
            preserve_z: false,
            flam3_compat: false,
            allow_missing: false,
            precision: None,
            sampling: None,
            extra: Extra::default(),
            line: Line::default(),
            legacy_encoding: Incidental::default(),
        }
    }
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
        let factor = ratio(0).min(ratio(1));
        self.scale *= factor;
        self.size = size;
        self.tracks.scale("scale", factor);
        if let Some(track) = self.tracks.get(Slot::of("scale")) {
            self.scale = track.at(self.track_time());
        }
    }

    /// The program that first saved the flame, as its `version` attribute names it.
    pub fn writer(&self) -> Option<&str> {
        let version = self
            .extra
            .attributes
            .iter()
            .find(|attribute| attribute.name.eq_ignore_ascii_case("version"));
        version.map(|version| version.value.as_str())
    }

    /// The layers that are drawn: each visible one that has xforms. They share the iterations equally.
    pub fn drawn_layers(&self) -> impl Iterator<Item = &Layer> + Clone {
        self.layers.iter().filter(|layer| layer.is_drawn())
    }

    /// The ordinary and the final xforms of every layer, for changing them.
    pub fn all_xforms_mut(&mut self) -> impl Iterator<Item = &mut Xform> {
        self.layers.iter_mut().flat_map(Layer::all_xforms_mut)
    }

    /// A copy of the parameters alone, with one empty layer, and without a name, tracks or the settings of a film.
    pub(crate) fn settings(&self) -> Self {
        Self {
            name: String::new(),
            layers: vec![Layer::default()],
            film: FilmSetup::default(),
            tracks: Tracks::default(),
            extra: Extra::default(),
            mixer: self.mixer.clone(),
            solid: self.solid.clone(),
            background_image: self.background_image.clone(),
            ..*self
        }
    }
}
