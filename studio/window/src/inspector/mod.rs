//! The panel on the right, which edits the current flame.

mod browser;
mod camera;
mod color_histogram;
mod curves;
mod look;
mod palette;
mod picker;
mod terms;
mod xaos;
mod xform;

use std::path::PathBuf;

use eframe::egui::{ScrollArea, Ui};
use flamewright_editor::task::Wake;
use flamewright_editor::xforms::XformId;
use flamewright_flame::Flame;
use strum::VariantArray;

use self::browser::PaletteBrowser;
use self::curves::CurveEditor;
use self::palette::PaletteEditor;
use self::picker::VariationPicker;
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
}

pub struct Inspector {
    tab: Tab,
    selection: XformSelection,
    picker: VariationPicker,
    curves: CurveEditor,
    palette: PaletteEditor,
    browser: PaletteBrowser,
}

impl Inspector {
    pub fn new(wake: &Wake) -> Self {
        Self {
            tab: Tab::Look,
            selection: XformSelection::default(),
            picker: VariationPicker::default(),
            curves: CurveEditor::default(),
            palette: PaletteEditor::default(),
            browser: PaletteBrowser::new(wake),
        }
    }

    /// Goes to the Palette tab, and starts reading the files for its list.
    pub fn open_palettes(&mut self, paths: Vec<PathBuf>) {
        self.tab = Tab::Palette;
        self.browser.open(paths);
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
            for &tab in Tab::VARIANTS {
                ui.selectable_value(&mut self.tab, tab, tab.to_string());
            }
        });
        ui.separator();
        self.selection.layer = state.edited_layer;
        let layer = state.edited_layer.of(flame);
        if self.selection.xform.of(layer).is_none() {
            self.selection.xform = XformId::Numbered(layer.xforms.len().saturating_sub(1));
        }
        // Each flame's controls have ids of their own, so that half-typed text cannot end up in another flame.
        ui.push_id(
            (state.document.current_entry().id, self.tab),
            |ui| match self.tab {
                Tab::Look => scrolling(ui, |ui| {
                    look::show(ui, flame);
                    self.curves.show(ui, &mut flame.tone.curves);
                }),
                Tab::Camera => scrolling(ui, |ui| camera::show(ui, flame)),
                Tab::Xforms => scrolling(ui, |ui| {
                    xform::show(
                        ui,
                        flame,
                        &mut self.selection,
                        &mut self.picker,
                        &state.variations,
                    )
                }),
                Tab::Xaos => xaos::show(ui, state.edited_layer.of_mut(flame)),
                Tab::Palette => self.palette.show(ui, flame, state),
            },
        );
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
