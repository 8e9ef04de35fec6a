//! The *outline* of a flame: all that its program's code depends on.

use flamewright_flame::{ColorRule, Dialect, Flame, Layer, PaletteMode, SymmetryKind, Xform};

use crate::error::Error;
use crate::structure::{Structure, TermStructure};

/// The numbers that `remembered` holds in the prelude.
pub const REMEMBERED: usize = 4;
/// The numbers that a subflame's walker has of its own: x, y, z, colour, red, green, blue, whether it is hidden, its
/// steps so far and its last xform.
pub const SUBFLAME_MEMORY: usize = 10;

/// The settings of a flame that the code of every xform depends on.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rules {
    pub dialect: Dialect,
    pub flam3_compat: bool,
    pub preserve_z: bool,
    pub blends_palette: bool,
    pub holds_far_points: bool,
    /// A point that is not a number goes on, and can spoil its colour.
    pub loses_points: bool,
    /// Each xform works out the point's red, green and blue.
    pub tracks_rgb: bool,
    pub is_modulated: bool,
    pub is_solid: bool,
    /// Reals are f64s.
    pub is_wide: bool,
}

/// The steps between the final xforms and the histogram.
#[derive(Debug, Clone, Default)]
pub struct Plotting {
    pub symmetry: SymmetryKind,
    pub has_camera: bool,
    pub is_blurred: bool,
    /// The xform that draws the blur's shape, unless that is a disc.
    pub blur_shape: Option<Structure>,
    pub is_faded: bool,
    pub is_antialiased: bool,
    /// The colour coordinate can grow until it overflows flam3's index into the palette.
    pub color_overflows: bool,
    /// Colours do not follow from the colour coordinate, whatever the variations do.
    pub needs_rgb: bool,
}

#[derive(Debug, Clone, Default)]
pub struct LayerOutline {
    pub xforms: Vec<Structure>,
    pub finals: Vec<Structure>,
    /// How many numbers its variations remember.
    pub memory: usize,
}

#[derive(Debug, Clone, Default)]
pub struct Outline {
    pub rules: Rules,
    pub plotting: Plotting,
    pub layers: Vec<LayerOutline>,
}

impl Outline {
    /// The outline of moments that all have as many layers and xforms as the first, and follow its dialect.
    pub fn new(moments: &[&Flame]) -> Result<Self, Error> {
        let counts =
            |flame: &Flame| Vec::from_iter(flame.drawn_layers().map(|layer| layer.xforms.len()));
        let (first, shape) = (moments[0], counts(moments[0]));
        if shape.is_empty() || moments.iter().any(|flame| counts(flame) != shape) {
            return Err(Error(
                "the moments of a frame must all have the same number of xforms, and at least one"
                    .into(),
            ));
        }
        let nth_layer = |index| {
            Vec::from_iter(
                moments
                    .iter()
                    .filter_map(|flame| flame.drawn_layers().nth(index)),
            )
        };
        let layers: Vec<_> = (0..shape.len())
            .map(|index| LayerOutline::new(&nth_layer(index)))
            .collect();
        let structures = || layers.iter().flat_map(LayerOutline::structures);
        let mut xforms = moments
            .iter()
            .flat_map(|flame| flame.drawn_layers())
            .flat_map(|layer| &layer.xforms);
        let is_solid = first.solid.enabled;
        let is_modulated =
            !is_solid && xforms.any(|xform| xform.modulation.iter().any(|pull| pull.target != 0.0));
        let mut plotting = Plotting::new(moments);
        plotting.needs_rgb =
            is_solid || is_modulated || plotting.is_faded || structures().any(has_own_colors);
        let uses_rgb = structures()
            .flat_map(|structure| &structure.terms)
            .any(|term| term.variation.uses_rgb());
        let rules = Rules {
            dialect: first.dialect,
            flam3_compat: first.flam3_compat,
            preserve_z: first.preserve_z,
            blends_palette: first.palette_mode == PaletteMode::Linear,
            holds_far_points: first.dialect.rules().far_points_go_on,
            loses_points: first.dialect.rules().far_points_go_on
                && structures()
                    .filter_map(|structure| structure.field.as_ref())
                    .any(|field| field.spoils_color),
            tracks_rgb: plotting.needs_rgb || uses_rgb,
            is_modulated,
            is_solid,
            is_wide: false,
        };
        Ok(Self {
            rules,
            plotting,
            layers,
        })
    }

    pub fn has_finals(&self) -> bool {
        self.layers.iter().any(|layer| !layer.finals.is_empty())
    }

    /// Whether a hidden point goes on to the final xforms, which may show it again.
    pub fn finals_decide_hiding(&self) -> bool {
        self.rules.dialect.rules().hiding_lasts && self.has_finals()
    }

    /// Whether every point needs the final routine. That routine then decides itself whether the final xforms apply.
    pub fn finishes_every_point(&self) -> bool {
        let Plotting {
            symmetry,
            has_camera,
            is_antialiased,
            color_overflows,
            ..
        } = self.plotting;
        symmetry != SymmetryKind::None
            || has_camera
            || is_antialiased
            || color_overflows
            || self.rules.tracks_rgb
            || self.rules.is_wide
            || self.finals_decide_hiding()
    }
}

/// Whether the red, green and blue after an xform may be others than the palette's for the colour coordinate.
fn has_own_colors(structure: &Structure) -> bool {
    let moves_coordinate = || {
        structure.field.is_some()
            || structure
                .terms
                .iter()
                .any(|term| term.variation.uses("color"))
    };
    match structure.color_rule {
        _ if structure.keeps_color => false,
        ColorRule::Target | ColorRule::TargetInPalette | ColorRule::Distance => true,
        ColorRule::None => moves_coordinate(),
        ColorRule::Unset | ColorRule::Diffusion | ColorRule::Cyclic => {
            !structure.gradient_map.is_empty()
        }
    }
}

impl Plotting {
    fn new(moments: &[&Flame]) -> Self {
        let (first, any) = (moments[0], |test: fn(&Flame) -> bool| {
            moments.iter().any(|flame| test(flame))
        });
        let is_blurred = any(|flame| flame.view.depth_of_field != 0.0);
        let shape = first.view.blur_xform().filter(|_| is_blurred);
        let symmetry = first.post_symmetry.kind;
        Self {
            symmetry,
            has_camera: any(|flame| flame.view.is_active()),
            is_blurred,
            blur_shape: shape.map(|xform| Structure::new([&xform].into_iter(), &Layer::default())),
            is_faded: any(|flame| flame.view.fading > 0.0),
            // A solid is not antialiased, which would roughen its surface.
            is_antialiased: !first.solid.enabled
                && any(|flame| flame.antialias_amount > 0.0 && flame.antialias_radius > 0.0),
            color_overflows: first.dialect.rules().color_overflows
                && any(|flame| flame.drawn_layers().any(color_runs_away)),
            needs_rgb: false,
        }
    }
}

impl LayerOutline {
    /// The outline of one layer at all of its moments.
    pub fn new(moments: &[&Layer]) -> Self {
        let first = moments[0];
        let nth_xform =
            |index| Structure::new(moments.iter().map(|layer| &layer.xforms[index]), first);
        let finals = moments.iter().map(|layer| layer.active_finals());
        let nth_final = |index| {
            Structure::of_final(
                finals
                    .clone()
                    .filter_map(move |finals: &[Xform]| finals.get(index)),
                first,
            )
        };
        let final_count = finals.clone().map(<[_]>::len).max().unwrap_or(0);
        let mut outline = Self {
            xforms: (0..first.xforms.len()).map(nth_xform).collect(),
            finals: (0..final_count).map(nth_final).collect(),
            memory: 0,
        };
        for structure in outline.xforms.iter_mut().chain(&mut outline.finals) {
            let count: usize = structure.terms.iter().map(memory_of).sum();
            if count > 0 {
                structure.first_memory = outline.memory;
                outline.memory += count;
            }
        }
        outline
    }

    fn structures(&self) -> impl Iterator<Item = &Structure> {
        self.xforms.iter().chain(&self.finals)
    }
}

/// How many numbers one use of a variation remembers.
pub fn memory_of(term: &TermStructure) -> usize {
    let subflame = term
        .resources
        .iter()
        .find_map(|resource| resource.flame()?.drawn_layers().next());
    match subflame {
        Some(layer) => REMEMBERED + SUBFLAME_MEMORY + LayerOutline::new(&[layer]).memory,
        None => REMEMBERED * usize::from(term.variation.remembers()),
    }
}

/// An xform multiplies the colour coordinate by 1 − color_speed. If after every xform the next one's factor has a mean
/// size of at most 1, only about one colour in n reaches n, which is too few to show. Otherwise colours run away.
fn color_runs_away(layer: &Layer) -> bool {
    let growths = layer
        .xforms
        .iter()
        .map(|xform| (1.0 - xform.color_speed).abs() - 1.0);
    let grows_after = |previous| {
        let odds = layer.odds_after(Some(previous));
        odds.zip(growths.clone())
            .map(|(odds, growth)| odds * growth)
            .sum::<f64>()
            > 0.0
    };
    growths.clone().any(|growth| growth > 0.0) && (0..layer.xforms.len()).any(grows_after)
}
