//! The panel on the right, which edits the current flame.

mod affine;
mod background;
mod browser;
mod camera;
mod color_histogram;
mod curves;
mod effects;
mod image_row;
mod layers;
mod look;
mod palette;
mod rows;
mod solid;
mod terms;
mod variation_list;
mod xaos;
mod xform;
mod xform_list;

use std::path::PathBuf;

use eframe::egui::{ScrollArea, Ui};
use flamewright_editor::task::Wake;
use flamewright_editor::xforms::XformId;
use flamewright_flame::Flame;
use strum::VariantArray;

use self::browser::PaletteBrowser;
pub use self::image_row::ImageDialog;
use self::look::LookTab;
use self::palette::PaletteEditor;
use self::xform::XformsTab;
use crate::selection::XformSelection;
use crate::state::AppState;
use crate::widgets::heading;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
enum Tab {
    Look,
    Camera,
    Xforms,
    Xaos,
    Palette,
    Layers,
}

impl Tab {
    fn tooltip(self) -> &'static str {
        match self {
            Self::Look => "Brightness, gamma, smoothing, the background and solid rendering",
            Self::Camera => "Framing, the 3D camera, and the size and quality of a render",
            Self::Xforms => {
                "The transforms that make the shape: their variations, triangles and colours"
            }
            Self::Xaos => "Which xform may follow which",
            Self::Palette => "The gradient that colours the flame",
            Self::Layers => "Several sets of xforms in one picture, each with its palette",
        }
    }
}

pub struct Inspector {
    tab: Tab,
    selection: XformSelection,
    /// The entry and the layer that the selection was made in.
    selected_in: (u64, usize),
    xforms: XformsTab,
    look: LookTab,
    palette: PaletteEditor,
    browser: PaletteBrowser,
}

impl Inspector {
    pub fn new(wake: &Wake) -> Self {
        Self {
            tab: Tab::Look,
            selection: XformSelection::default(),
            selected_in: (0, 0),
            xforms: XformsTab::default(),
            look: LookTab::default(),
            palette: PaletteEditor::default(),
            browser: PaletteBrowser::new(wake),
        }
    }

    /// Goes to the Palette tab, and starts reading the files for its list.
    pub fn open_palettes(&mut self, paths: Vec<PathBuf>) {
        self.tab = Tab::Palette;
        self.browser.open(paths);
    }

    /// Goes to the variations of the first xform, which is where work on a blank flame begins.
    pub fn show_first_xform(&mut self) {
        (self.tab, self.selection.post) = (Tab::Xforms, false);
        self.selection.select([XformId::Numbered(0)]);
        self.xforms.show_variations();
    }

    /// Lists the palette files that have been read since the last call.
    pub fn take_opened_palettes(&mut self, state: &mut AppState) {
        self.browser.take_opened(state);
    }

    /// The selected xform, while the Xforms tab is open.
    pub fn xform_selection(&mut self) -> Option<&mut XformSelection> {
        (self.tab == Tab::Xforms).then_some(&mut self.selection)
    }

    pub fn show(&mut self, ui: &mut Ui, flame: &mut Flame, state: &mut AppState) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            for &tab in Tab::VARIANTS {
                ui.selectable_value(&mut self.tab, tab, tab.to_string())
                    .on_hover_text(tab.tooltip());
            }
        });
        ui.separator();
        if matches!(self.tab, Tab::Xforms | Tab::Xaos | Tab::Palette) {
            layers::show_choice(ui, flame, &mut state.edited_layer);
        }
        let place = (
            state.document.current_entry().id,
            state.edited_layer.index_in(flame),
        );
        if std::mem::replace(&mut self.selected_in, place) != place {
            self.selection.others.clear();
        }
        self.selection.layer = state.edited_layer;
        self.selection.keep_within(state.edited_layer.of(flame));
        // Each flame's controls have ids of their own, so that half-typed text cannot end up in another flame.
        ui.push_id((place.0, self.tab), |ui| match self.tab {
            Tab::Look => self.look.show(ui, flame, state),
            Tab::Camera => scrolling(ui, |ui| camera::show(ui, flame)),
            Tab::Xforms => self.xforms.show(ui, flame, &mut self.selection, state),
            Tab::Layers => scrolling(ui, |ui| layers::show(ui, flame, state)),
            Tab::Xaos => xaos::show(ui, state.edited_layer.of_mut(flame)),
            Tab::Palette => self.palette.show(ui, flame, state),
        });
        // The list of palettes has one id for all flames, so that it stays where it was scrolled to.
        if self.tab == Tab::Palette {
            heading(ui, "Choose another");
            let palette = &mut state.edited_layer.of_mut(flame).palette;
            if let Some(chosen) = self.browser.show(ui, palette, state) {
                self.palette.start_from(&chosen);
                *palette = chosen;
            }
        }
    }
}

fn scrolling(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(ui.available_width() - 8.0);
        content(ui);
        ui.add_space(8.0);
    });
}
