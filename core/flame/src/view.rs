//! The 3D camera.

use strum::{Display, VariantArray, VariantNames};

use crate::{Stage, Term, Xform};

/// How a point in space is projected before the flat camera sees it. The default view just drops z.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct View {
    /// The turn about the picture's x axis, in radians.
    pub pitch: f64,
    /// The turn about the flame's z axis, in radians.
    pub yaw: f64,
    /// The turn about the picture's y axis, in radians.
    pub roll: f64,
    /// One over the camera's distance.
    pub perspective: f64,
    /// The z that the camera looks at.
    pub height: f64,
    /// The strength of the blur away from the focus.
    pub depth_of_field: f64,
    /// The shift that is added to the turned point.
    pub position: [f64; 3],
    /// The share of blurred points that land on the rim of their disc.
    pub rim: f64,
    /// The point in focus, unless `focus_power` is 0.
    pub focus: [f64; 3],
    /// The size of the sharp region round `focus`.
    pub focus_radius: f64,
    /// Blur grows with this power of the squared distance from `focus`. At 0, a plane is in focus.
    pub focus_power: f64,
    /// Unless both are 0, blur is multiplied by these times the squares of x and y.
    pub blur_growth: [f64; 2],
    /// The shape that a point out of focus is spread over, its turn in degrees, and the parameters of its variation.
    pub blur_shape: BlurShape,
    pub blur_rotation: f64,
    pub blur_parameters: [f64; 6],
    /// At a distance d behind the z of `fading_start`, a point keeps exp(−`fading` · d²) of its colour.
    pub fading: f64,
    pub fading_start: f64,
    /// The red, green and blue that take the place of the rest.
    pub fading_color: [f64; 3],
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum BlurShape {
    /// A disc.
    #[default]
    Bubble,
    Cannabiscurve,
    Cloverleaf,
    Flower,
    Heart,
    Nblur,
    PerlinNoise,
    Rect,
    Sineblur,
    Snowflake,
    Starblur,
    Taurus,
    /// The last two need files that come with JWildfire, so they cannot be drawn.
    BrushStroke,
    SubFlame,
}

impl BlurShape {
    /// The variation that draws the shape, its weight, and its parameters in the order of [`View::blur_parameters`].
    fn variation(self) -> Option<(&'static str, f64, &'static str)> {
        Some(match self {
            Self::Bubble | Self::BrushStroke | Self::SubFlame => return None,
            Self::Cannabiscurve => ("cannabiscurve_wf", 1.0, ""),
            Self::Cloverleaf => ("cloverleaf_wf", 1.0, ""),
            Self::Flower => ("flower", 2.0, "holes petals"),
            Self::Heart => ("xheart_blur_wf", 1.0, "angle ratio"),
            Self::Nblur => (
                "nBlur",
                1.0,
                "numEdges numStripes ratioStripes ratioHole circumCircle",
            ),
            Self::PerlinNoise => ("dc_perlin", 1.0, "shape amps freqs centre range"),
            Self::Rect => ("square", 1.0, ""),
            Self::Sineblur => ("sineblur", 1.0, "power"),
            Self::Snowflake => (
                "snowflake_wf",
                1.0,
                "max_iter bg_freeze_level fg_freeze_speed diffusion_speed rnd_bg_noise seed",
            ),
            Self::Starblur => ("starblur", 1.0, "power range"),
            Self::Taurus => ("taurus", 0.25, "r n inv sor"),
        })
    }
}

impl View {
    /// An xform that gives a random point of the blur's shape, unless that is a disc or cannot be drawn.
    pub fn blur_xform(&self) -> Option<Xform> {
        let named = |name| {
            flamewright_shaders::variations()
                .iter()
                .find(|variation| variation.name == name)
        };
        let (name, weight, parameters) = self.blur_shape.variation()?;
        let mut shape = Term::of(named(name)?, Stage::Sum, weight);
        let given = parameters.split_whitespace().zip(self.blur_parameters);
        let given: Vec<_> = given
            .chain([("filled", 1.0), ("buffer_size", 256.0)])
            .collect();
        for (attribute, value) in shape.parameters_mut() {
            let own = given
                .iter()
                .find(|&&(own, _)| own == &attribute[name.len() + 1..]);
            *value = own.map_or(*value, |&(_, value)| value);
        }
        let side = if self.blur_shape == BlurShape::Taurus {
            2.0 * std::f64::consts::TAU
        } else {
            2.0
        };
        let mut xform = Xform {
            coefs: [0.0; 6],
            terms: vec![Term::of(named("square")?, Stage::Pre, side), shape],
            ..Xform::default()
        };
        if self.blur_shape == BlurShape::Rect {
            xform.post[0] = self.blur_parameters[0];
        }
        Some(xform)
    }

    /// Whether the view changes any point. The height and the blur's shape alone change none.
    pub fn is_active(&self) -> bool {
        [
            self.pitch,
            self.yaw,
            self.roll,
            self.perspective,
            self.depth_of_field,
            self.fading,
        ] != [0.0; 6]
            || self.position != [0.0; 3]
    }
}
