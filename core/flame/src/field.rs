//! Weighting fields: noise or an image that varies an xform from place to place.

use strum::{Display, VariantArray, VariantNames};

use crate::Resource;

/// A field has a value from about −1 to 1 at each place. A number that it varies is multiplied by 1 plus that value
/// times an intensity.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Field {
    pub kind: FieldKind,
    pub input: FieldInput,
    /// Varies the colour coordinate, by a tenth of this.
    pub color_intensity: f64,
    /// Varies the weights of all variations.
    pub weight_intensity: f64,
    /// Moves the xform's result along each axis, by a tenth of this times a value of the field there.
    pub jitter: f64,
    /// The single weights or parameters that are varied.
    pub targets: [FieldTarget; 3],
    pub seed: f64,
    /// Cells of the noise in a unit of length.
    pub frequency: f64,
    pub octave_sum: OctaveSum,
    pub octaves: u32,
    /// Each octave's strength, and its frequency, over those of the one before.
    pub gain: f64,
    pub lacunarity: f64,
    pub cell_result: CellResult,
    pub cell_distance: CellDistance,
    /// The image of [`FieldKind::ImageMap`], whose red channel counts, and the rectangle that it covers.
    pub image: Resource,
    pub image_size: [f64; 2],
    pub image_center: [f64; 2],
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct FieldTarget {
    /// The variation's name.
    pub variation: String,
    /// The parameter's name without the variation's, or `amount` for the weight.
    pub parameter: String,
    pub intensity: f64,
}

impl Default for Field {
    fn default() -> Self {
        Self {
            kind: FieldKind::default(),
            input: FieldInput::default(),
            color_intensity: 0.0,
            weight_intensity: 0.0,
            jitter: 0.0,
            targets: Default::default(),
            seed: 1337.0,
            frequency: 1.0,
            octave_sum: OctaveSum::default(),
            octaves: 3,
            gain: 0.5,
            lacunarity: 2.0,
            cell_result: CellResult::default(),
            cell_distance: CellDistance::default(),
            image: Resource::default(),
            image_size: [4.0; 2],
            image_center: [0.0; 2],
        }
    }
}

impl Field {
    /// The image that JWildfire takes where a field names none. It comes with JWildfire, and not with flamewright.
    pub(crate) const JWILDFIRES_IMAGE: &str = "mb3dhm.jpg";

    /// Whether the field changes anything.
    pub fn is_active(&self) -> bool {
        let aimed = |target: &FieldTarget| target.intensity != 0.0 && !target.variation.is_empty();
        self.kind != FieldKind::None
            && ([self.color_intensity, self.weight_intensity, self.jitter] != [0.0; 3]
                || self.targets.iter().any(aimed))
    }

    /// The texts that a file holds of the field, each with its attribute.
    pub(crate) fn texts_mut(&mut self) -> impl Iterator<Item = (String, &mut String)> {
        (1..).zip(&mut self.targets).flat_map(|(number, target)| {
            [
                ("var", &mut target.variation),
                ("param", &mut target.parameter),
            ]
            .map(|(part, text)| (format!("wfield_var_param{number}_{part}_name"), text))
        })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum FieldKind {
    #[default]
    None,
    CellularNoise,
    CubicNoise,
    CubicFractalNoise,
    PerlinNoise,
    PerlinFractalNoise,
    SimplexNoise,
    SimplexFractalNoise,
    ValueNoise,
    ValueFractalNoise,
    WhiteNoise,
    ImageMap,
}

/// The place at which a field is read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum FieldInput {
    /// The point after the xform's affine.
    #[default]
    Affine,
    /// The point before it.
    Position,
}

/// How the octaves of fractal noise are added up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum OctaveSum {
    /// As they are, which is fractional Brownian motion.
    #[default]
    Fbm,
    /// By their sizes, without their signs.
    Billow,
    /// As ridges where they pass through 0.
    RigidMulti,
}

/// What cellular noise makes of the distances to the nearest cell and to the second nearest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum CellResult {
    /// The second distance.
    #[default]
    #[strum(serialize = "DISTANCE2")]
    Distance2,
    /// A random number for the nearest cell.
    CellValue,
    Distance,
    DistanceAdd,
    DistanceSub,
    DistanceMul,
    DistanceDiv,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum CellDistance {
    /// The square of the straight distance.
    #[default]
    Euclidian,
    /// The distance along the axes.
    Manhattan,
    /// The sum of both.
    Natural,
}
