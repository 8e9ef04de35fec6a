//! Xforms whose numbers are constants of the code: those of subflames and of the background.

use flamewright_flame::{Flame, PaletteMode, Xform};

use super::Builder;
use crate::argument::{Argument, Scene, Source};
use crate::error::Error;
use crate::graph::Graph;
use crate::outline::Rules;
use crate::structure::Structure;

/// A layer of a flame, and the one of its xforms whose code is being built.
pub struct Inlined {
    flame: Flame,
    layer: usize,
    palette_at: u32,
    xform: Option<(Xform, Structure)>,
}

impl Inlined {
    /// Puts the palette of a layer that is drawn among the graph's tables. Also gives the rules for the layer's xforms.
    pub fn new(flame: &Flame, layer: usize, graph: &mut Graph) -> (Self, Rules) {
        let rules = Rules {
            dialect: flame.dialect,
            flam3_compat: flame.flam3_compat,
            preserve_z: flame.preserve_z,
            blends_palette: flame.palette_mode == PaletteMode::Linear,
            tracks_rgb: true,
            ..Rules::default()
        };
        let palette = &Scene {
            layer,
            ..Scene::of(flame)
        }
        .drawn_layer()
        .palette;
        (
            Self {
                flame: flame.clone(),
                layer,
                palette_at: graph.tables.add(&palette.words()),
                xform: None,
            },
            rules,
        )
    }

    pub fn value(&self, argument: &Argument) -> f64 {
        let scene = Scene {
            layer: self.layer,
            palette_at: self.palette_at,
            ..Scene::of(&self.flame)
        };
        let xforms = self
            .xform
            .iter()
            .map(|(xform, structure)| (xform, structure.terms_of(xform)));
        argument.value(&Source {
            scene,
            layer: scene.drawn_layer(),
            xforms: xforms.collect(),
            weight: 1.0,
        })
    }
}

impl Builder {
    /// Takes the point through an xform of the inlined layer.
    pub(super) fn inline(&mut self, xform: &Xform, structure: &Structure) -> Result<(), Error> {
        let inlined = self.inlined.as_mut().expect("a layer is being inlined");
        inlined.xform = Some((xform.clone(), structure.clone()));
        self.xform(structure, 0)
    }
}
