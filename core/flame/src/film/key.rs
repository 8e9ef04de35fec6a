//! A keyframe: one flame of a film, with nothing in it that cannot be blended.

use super::clock::Clock;
use super::motion::Motion;
use crate::track::Slot;
use crate::{Error, Flame, InterpolationType, Layer, Palette, Term, Xform};

#[derive(Debug, Clone)]
pub struct Key {
    /// The flame without its layers.
    pub settings: Flame,
    pub layers: Vec<KeyLayer>,
    pub has_tracks: bool,
    pub clock: Clock,
}

#[derive(Debug, Clone)]
pub struct KeyLayer {
    /// The layer without its xforms.
    pub settings: Layer,
    /// The ordinary xforms and then the final ones.
    pub xforms: Vec<KeyXform>,
    /// How many of the xforms are ordinary ones.
    pub ordinary: usize,
}

#[derive(Debug, Clone)]
pub struct KeyXform {
    pub xform: Xform,
    pub motions: Vec<Motion>,
    /// This xform only stands in for one that other keyframes have.
    pub padding: bool,
}

impl Key {
    /// Makes the keyframe of a checked flame. Each layer's palette is stretched to its number in `entries`.
    pub fn new(
        flame: &Flame,
        entries: &[usize],
        warnings: &mut Vec<String>,
    ) -> Result<Self, Error> {
        let layers = flame.drawn_layers().zip(entries);
        let layers = layers.map(|(layer, &entries)| KeyLayer::new(layer, entries, warnings));
        Ok(Self {
            settings: Flame {
                name: flame.name.clone(),
                tracks: flame.tracks.clone(),
                ..flame.settings()
            },
            layers: layers.collect::<Result<_, _>>()?,
            has_tracks: flame.has_tracks(),
            clock: Clock::default(),
        })
    }

    /// The interpolation types `old` and `older` do without flam3's later refinements.
    pub fn is_modern(&self) -> bool {
        matches!(
            self.settings.animation.interpolation_type,
            InterpolationType::Log | InterpolationType::Linear
        )
    }

    /// The xforms of all layers, in the order of [`Flame::all_xforms_mut`].
    pub fn xforms(&self) -> impl Iterator<Item = &KeyXform> {
        self.layers.iter().flat_map(|layer| &layer.xforms)
    }

    /// The keyframe as a flame, without its motion elements.
    pub fn assembled(&self) -> Flame {
        let assembled = |layer: &KeyLayer| {
            layer.with_xforms(
                layer.settings.clone(),
                layer.xforms.iter().map(|own| own.xform.clone()),
            )
        };
        Flame {
            layers: self.layers.iter().map(assembled).collect(),
            ..self.settings.clone()
        }
    }
}

impl KeyLayer {
    fn new(layer: &Layer, entries: usize, warnings: &mut Vec<String>) -> Result<Self, Error> {
        let ordinary = layer.xforms.len();
        let mut xforms = Vec::new();
        for (index, xform) in layer.active_xforms().enumerate() {
            let mut xform = xform.clone();
            xform.chaos.truncate(ordinary);
            if index < ordinary && layer.solo_xform.is_some_and(|solo| solo != index) {
                xform.opacity = 0.0;
                xform.tracks.remove(Slot::of("opacity"));
            }
            let children = std::mem::take(&mut xform.extra).children;
            let elements = children.iter().filter(|child| child.is("motion"));
            let motions = elements.map(|element| Motion::read(element, &mut xform, warnings));
            xforms.push(KeyXform {
                motions: motions.collect::<Result<_, _>>()?,
                xform,
                padding: false,
            });
        }
        let colors = layer.palette.entries();
        let settings = Layer {
            palette: Palette(
                (0..entries)
                    .map(|index| colors[index * colors.len() / entries])
                    .collect(),
            ),
            // These two have been applied to the xforms.
            solo_xform: None,
            finals_enabled: true,
            ..layer.settings()
        };
        Ok(Self {
            settings,
            xforms,
            ordinary,
        })
    }

    /// How many of the xforms are final ones.
    pub fn finals(&self) -> usize {
        self.xforms.len() - self.ordinary
    }

    /// Adds padding until the layer has so many ordinary and final xforms.
    pub fn pad(&mut self, ordinary: usize, finals: usize) {
        let padding = (self.ordinary..ordinary).map(|at| KeyXform::padding(at, false));
        self.xforms.splice(self.ordinary..self.ordinary, padding);
        self.xforms
            .extend((self.xforms.len()..ordinary + finals).map(|at| KeyXform::padding(at, true)));
        self.ordinary = ordinary;
    }

    /// Gives a layer some xforms, of which as many are ordinary ones as in this layer.
    pub fn with_xforms(&self, mut layer: Layer, mut xforms: impl Iterator<Item = Xform>) -> Layer {
        layer.xforms = xforms.by_ref().take(self.ordinary).collect();
        layer.finals = xforms.collect();
        layer
    }
}

impl KeyXform {
    /// Padding has no variation until the xforms that it blends with are known.
    fn padding(position: usize, is_final: bool) -> Self {
        let mut xform = Xform {
            color: (position % 2) as f64,
            ..Xform::default()
        };
        if is_final {
            (xform.color_speed, xform.animate) = (0.0, 0.0);
        }
        Self {
            xform,
            motions: Vec::new(),
            padding: true,
        }
    }

    /// Whether a term has a weight at some time.
    pub fn uses(&self, term: &Term) -> bool {
        term.weight != 0.0 || self.moves_weight(term)
    }

    /// Whether a track or a motion element changes the weight of one of the xform's terms.
    pub fn moves_weight(&self, term: &Term) -> bool {
        term.tracks.get(Slot::of(term.name())).is_some()
            || self.motions.iter().any(|motion| motion.moves_weight(term))
    }
}
