//! One function system of a flame, with its palette.

use crate::error::Line;
use crate::track::Tracks;
use crate::xml::Extra;
use crate::{GradientMap, Palette, Xform};

/// The xforms that one set of points moves through, and the palette that colours those points.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Layer {
    /// The functions among which a point chooses at each step.
    pub xforms: Vec<Xform>,
    /// The index of the only xform that is visible, if there is one.
    pub solo_xform: Option<usize>,
    /// The final xforms move a copy of each point, one after another, before it is plotted. The first one's opacity is
    /// the chance that they are applied. Only JWildfire's flames have more than one.
    pub finals: Vec<Xform>,
    /// Apophysis can switch a final xform off and still keep it in the file.
    pub finals_enabled: bool,
    /// Xforms that paint the background: each takes a pixel's place, and adds its colour times its weight.
    pub backgrounds: Vec<Xform>,
    /// The colours of the colour coordinate, from 0 to 1.
    pub palette: Palette,
    /// An image that takes the palette's place, if it names one.
    pub gradient_map: GradientMap,
    /// Multiplies the red, green and blue of the layer's samples.
    pub weight: f64,
    /// The square of this is the share of the layer's samples that are plotted.
    pub density: f64,
    /// A layer that is not visible is kept in the file, but neither checked nor drawn.
    pub visible: bool,
    /// The tracks of the layer's own numbers.
    pub tracks: Tracks,
    pub(crate) extra: Extra,
    pub(crate) line: Line,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            xforms: Vec::new(),
            solo_xform: None,
            finals: Vec::new(),
            finals_enabled: true,
            backgrounds: Vec::new(),
            palette: Palette::default(),
            gradient_map: GradientMap::default(),
            weight: 1.0,
            density: 1.0,
            visible: true,
            tracks: Tracks::default(),
            extra: Extra::default(),
            line: Line::default(),
        }
    }
}

impl Layer {
    /// A copy of the parameters alone, without the palette and the xforms that points go through.
    pub(crate) fn settings(&self) -> Self {
        Self {
            xforms: Vec::new(),
            finals: Vec::new(),
            palette: Palette::default(),
            backgrounds: self.backgrounds.clone(),
            gradient_map: self.gradient_map.clone(),
            tracks: self.tracks.clone(),
            extra: Extra::default(),
            ..*self
        }
    }

    pub(crate) fn is_drawn(&self) -> bool {
        self.visible && !self.xforms.is_empty()
    }

    /// The final xforms, or none if they are switched off.
    pub fn active_finals(&self) -> &[Xform] {
        if self.finals_enabled {
            &self.finals
        } else {
            &[]
        }
    }

    /// The ordinary xforms and then the active final ones.
    pub fn active_xforms(&self) -> impl Iterator<Item = &Xform> + Clone {
        self.xforms.iter().chain(self.active_finals())
    }

    /// The ordinary xforms and then the final ones, switched off or not.
    pub fn all_xforms(&self) -> impl Iterator<Item = &Xform> + Clone {
        self.xforms.iter().chain(&self.finals)
    }

    /// The xforms of [`Layer::all_xforms`], for changing them.
    pub fn all_xforms_mut(&mut self) -> impl Iterator<Item = &mut Xform> {
        self.xforms.iter_mut().chain(&mut self.finals)
    }

    /// The ordinary xforms, the active final ones and those of the background, each with the title that messages give it.
    pub(crate) fn titled_xforms(&self) -> impl Iterator<Item = (String, &Xform)> {
        let ordinary = (1..).map(|number| format!("xform {number} of {}", self.xforms.len()));
        let only = self.finals.len() == 1;
        let finals = (1..).map(move |number| {
            if only {
                "the final xform".into()
            } else {
                format!("final xform {number}")
            }
        });
        ordinary
            .zip(&self.xforms)
            .chain(finals.zip(self.active_finals()))
            .chain(
                (1..)
                    .map(|number| format!("background xform {number}"))
                    .zip(&self.backgrounds),
            )
    }

    /// The odds, not normalised, of each xform to follow xform `previous` or to come first.
    pub fn odds_after(&self, previous: Option<usize>) -> impl Iterator<Item = f64> + Clone {
        let chaos = previous.map_or(&[][..], |previous| &self.xforms[previous].chaos);
        self.xforms
            .iter()
            .enumerate()
            .map(|(next, xform)| xform.weight * chaos.get(next).unwrap_or(&1.0))
    }
}
