//! The numbers of a flame that a path's record is made from.

use std::{fmt, ptr};

use flamewright_flame::parameter::{HasParameters, Parameter};
use flamewright_flame::{Flame, IDENTITY, Layer, Term, Xform};

/// One layer of a flame at one moment, with what the engine has chosen for it.
#[derive(Debug, Clone, Copy)]
pub struct Scene<'a> {
    pub flame: &'a Flame,
    /// The layer's number among those that are drawn.
    pub layer: usize,
    /// Where [`Program::add_table`](crate::Program::add_table) has put the layer's palette, if the program reads it.
    pub palette_at: u32,
    /// How many times a palette's white the brightest colour is that the histogram takes.
    pub color_range: f64,
    /// The depth that a solid's nearness of 1 stands for, and the depth between two levels of nearness.
    pub depths: [f64; 2],
    /// The chance that a trajectory starts with a colour that JWildfire's weighting fields have spoiled.
    pub spoiled_share: f64,
    /// In f64 code, the point round which trajectories start. An f32 must hold it exactly.
    pub origin: [f64; 2],
}

impl<'a> Scene<'a> {
    /// The first layer of a flame whose program reads no palette.
    pub fn of(flame: &'a Flame) -> Self {
        Self {
            flame,
            layer: 0,
            palette_at: 0,
            color_range: 1.0,
            depths: [0.0, 1.0],
            spoiled_share: 0.0,
            origin: [0.0; 2],
        }
    }

    pub fn drawn_layer(&self) -> &'a Layer {
        let layer = self.flame.drawn_layers().nth(self.layer);
        layer.expect("the program was made for a flame with this layer")
    }
}

/// All that arguments are read from.
pub struct Source<'a> {
    pub scene: Scene<'a>,
    pub layer: &'a Layer,
    /// The xforms of the path, each with the term for each of its structure's.
    pub xforms: Vec<(&'a Xform, Vec<Option<&'a Term>>)>,
    pub weight: f64,
}

/// One number of a row of the table of parameters.
pub struct Setting<T: 'static>(&'static Parameter<T>, usize);

impl<T: HasParameters> Setting<T> {
    /// A row's name, or its name and an index, as in `targetcolor_2`.
    pub fn named(name: &str) -> Option<Self> {
        let indexed = || {
            let (name, index) = name.rsplit_once('_')?;
            Some(Self(T::parameter(name)?, index.parse().ok()?))
        };
        T::parameter(name)
            .map(|parameter| Self(parameter, 0))
            .or_else(indexed)
    }

    pub fn of(&self, owner: &T) -> f64 {
        self.0.get(owner, self.1)
    }
}

impl<T> Clone for Setting<T> {
    fn clone(&self) -> Self {
        Self(self.0, self.1)
    }
}

impl<T> PartialEq for Setting<T> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.0, other.0) && self.1 == other.1
    }
}

impl<T> fmt::Debug for Setting<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]", self.0.name, self.1)
    }
}

/// Where one argument comes from. An xform is given by its place in [`Source::xforms`].
#[derive(Debug, Clone, PartialEq)]
pub enum Argument {
    Flame(Setting<Flame>),
    Layer(Setting<Layer>),
    Xform(usize, Setting<Xform>),
    /// One number of an xform's affine, of its post affine, or of one of its four tilts.
    Affine {
        xform: usize,
        affine: usize,
        index: usize,
    },
    /// A term's weight, or one of its parameters. All are 0 at a moment that lacks the term.
    Term {
        xform: usize,
        term: usize,
        parameter: Option<usize>,
    },
    /// The weight of an xform's samples, or the chance that the final xforms are applied.
    Weight,
    PaletteStart,
    PaletteLength,
    CellsPerUnit,
    /// What the brightest colour of the histogram is on the scale of `set_rgb`.
    RgbRange,
    Depths(usize),
    SpoiledShare,
    Origin(usize),
    Center(usize),
}

impl Argument {
    pub fn is_word(&self) -> bool {
        matches!(self, Self::PaletteStart | Self::PaletteLength)
    }

    pub fn value(&self, source: &Source) -> f64 {
        let Source {
            scene,
            layer,
            xforms,
            ..
        } = source;
        match *self {
            Self::Flame(ref setting) => setting.of(scene.flame),
            Self::Layer(ref setting) => setting.of(layer),
            Self::Xform(xform, ref setting) => setting.of(xforms[xform].0),
            Self::Affine {
                xform,
                affine,
                index,
            } => match (xforms[xform].0, affine) {
                (xform, 0) => xform.coefs[index],
                (xform, 1) => xform.post[index],
                (xform, _) => xform.tilts.map_or(IDENTITY, |tilts| tilts[affine - 2])[index],
            },
            Self::Term {
                xform,
                term,
                parameter,
            } => xforms[xform].1[term].map_or(0.0, |term| {
                parameter.map_or(term.weight, |index| term.values()[index])
            }),
            Self::Weight => source.weight,
            Self::PaletteStart => scene.palette_at.into(),
            Self::PaletteLength => layer.palette.entries().len() as f64,
            Self::CellsPerUnit => {
                scene.flame.pixels_per_unit() * f64::from(scene.flame.supersample)
            }
            Self::RgbRange => {
                scene.color_range * scene.flame.dialect.rules().palette_level
                    / layer.weight.max(1e-9)
            }
            Self::Depths(index) => scene.depths[index],
            Self::SpoiledShare => scene.spoiled_share,
            Self::Origin(axis) => scene.origin[axis],
            Self::Center(axis) => scene.flame.center[axis],
        }
    }
}
