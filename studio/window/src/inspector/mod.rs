//! The panel on the right, which edits the current flame.

mod browser;
mod camera;
mod curves;
mod look;
mod palette;
mod picker;
mod terms;
mod xaos;
mod xform;

use std::path::PathBuf;

pub use browser::Wish;
use eframe::egui::{ScrollArea, Ui};
use flamewright_editor::album::Page;
use flamewright_editor::settings::Settings;
use flamewright_editor::task::Wake;
use flamewright_editor::workshop::Workshop;
use flamewright_editor::xforms::Which;
use flamewright_flame::Flame;

use crate::triangles::Selection;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Tab {
    Look,
    Camera,
    Xforms,
    Xaos,
    Palette,
}

pub struct Inspector {
    tab: Tab,
    selection: Selection,
    picker: picker::Picker,
    curves: curves::Editor,
    palette: palette::Editor,
    pub browser: browser::Browser,
}

impl Inspector {
    pub fn new(settings: &Settings, wake: &Wake) -> Self {
        Self {
            tab: Tab::Look,
            selection: Selection {
                which: Which::Numbered(0),
                post: false,
                snap: false,
                fits: 0,
            },
            picker: picker::Picker::default(),
            curves: curves::Editor::default(),
            palette: palette::Editor::default(),
            browser: browser::Browser::new(settings, wake),
        }
    }

    pub fn open_palettes(&mut self, paths: Vec<PathBuf>) {
        self.tab = Tab::Palette;
        self.browser.open(paths);
    }

    /// While the xforms are being edited.
    pub fn selection(&mut self) -> Option<&mut Selection> {
        (self.tab == Tab::Xforms).then_some(&mut self.selection)
    }

    pub fn show(&mut self, ui: &mut Ui, flame: &mut Flame, page: &Page, workshop: &Workshop) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            for tab in [Tab::Look, Tab::Camera, Tab::Xforms, Tab::Xaos, Tab::Palette] {
                ui.selectable_value(&mut self.tab, tab, format!("{tab:?}"));
            }
        });
        ui.separator();
        if self.selection.which.of(flame).is_none() {
            self.selection.which = Which::Numbered(flame.layers[0].xforms.len().saturating_sub(1));
        }
        // The list of palettes stays where it was scrolled to from flame to flame.
        if self.tab == Tab::Palette {
            return self.palette.show(ui, page.id, flame, &mut self.browser);
        }
        // Text that is being typed into a field of one flame must not end up in another's.
        ui.push_id((page.id, self.tab), |ui| {
            if self.tab == Tab::Xaos {
                return xaos::show(ui, flame);
            }
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.set_max_width(ui.available_width() - 8.0);
                match self.tab {
                    Tab::Xforms => {
                        xform::show(ui, flame, &mut self.selection, &mut self.picker, workshop)
                    }
                    Tab::Camera => camera::show(ui, flame),
                    _ => {
                        look::show(ui, flame);
                        self.curves.show(ui, &mut flame.tone.curves);
                    }
                }
                ui.add_space(8.0);
            });
        });
    }
}
