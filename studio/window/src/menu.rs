//! The bar along the top, and the help that it leads to.

use eframe::egui::{self, Align, Button, Context, Layout, MenuBar, Ui};

use crate::commands::Command::{self, *};
use crate::files::Intent;
use crate::studio::{Studio, View};
use crate::widgets::{device_list, heading};

const VIEWS: [View; 4] = [View::Picture, View::Explore, View::Compare, View::Lab];

impl Studio {
    pub(crate) fn menu_bar(&mut self, ui: &mut Ui) {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            ui.menu_button("File", |ui| {
                self.items(ui, &[&[Open]]);
                ui.add_enabled_ui(!self.settings.recent.is_empty(), |ui| {
                    ui.menu_button("Open recent", |ui| self.recent(ui))
                });
                self.items(
                    ui,
                    &[
                        &[BuiltIn],
                        &[Save, SaveAs],
                        &[Export, ExportFilm, Screenshot],
                        &[Quit],
                    ],
                );
            });
            ui.menu_button("Edit", |ui| {
                self.items(
                    ui,
                    &[
                        &[Undo, Redo],
                        &[Copy, Paste],
                        &[NewFlame, Duplicate, Rename, Delete],
                        &[MoveUp, MoveDown],
                    ],
                );
            });
            ui.menu_button("View", |ui| {
                self.items(
                    ui,
                    &[
                        &[Fit, FullScreen],
                        &[Timeline, Play],
                        &[Previous, Next],
                        &[Help],
                    ],
                )
            });
            ui.separator();
            for view in VIEWS {
                let (label, keys) = Show(view).describe();
                let keys = keys
                    .map(|keys| ui.ctx().format_shortcut(&keys))
                    .unwrap_or_default();
                ui.selectable_value(&mut self.view, view, label)
                    .on_hover_text(keys);
            }
            ui.separator();
            if ui
                .selectable_label(self.timeline.is_some(), "Timeline")
                .on_hover_text("Loops, keyframes and transitions")
                .clicked()
            {
                self.run(ui.ctx(), Timeline);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui
                    .add_enabled(self.can(Export), Button::new("Export…"))
                    .clicked()
                {
                    self.run(ui.ctx(), Export);
                }
                let in_use = self
                    .status()
                    .device
                    .map(|(device, _)| device)
                    .or(self.settings.device);
                if let Some(device) = device_list(ui, "Device", &self.devices, in_use) {
                    self.settings.device = Some(device);
                    self.save_settings();
                }
            });
        });
    }

    /// Menu entries in groups.
    pub(crate) fn items(&mut self, ui: &mut Ui, groups: &[&[Command]]) {
        ui.set_min_width(220.0);
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for &command in *group {
                let (label, keys) = command.describe();
                let keys = keys
                    .map(|keys| ui.ctx().format_shortcut(&keys))
                    .unwrap_or_default();
                if ui
                    .add_enabled(self.can(command), Button::new(label).shortcut_text(keys))
                    .clicked()
                {
                    self.run(ui.ctx(), command);
                }
            }
        }
    }

    fn recent(&mut self, ui: &mut Ui) {
        for path in self.settings.recent.clone() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if ui
                .button(name)
                .on_hover_text(path.display().to_string())
                .clicked()
            {
                self.intend(ui.ctx(), Intent::Open(vec![path]));
            }
        }
    }

    pub(crate) fn show_help(&mut self, context: &Context) {
        const HELP: [(&str, &[(&str, &str)]); 3] = [
            (
                "The picture",
                &[
                    ("Drag", "pan"),
                    ("Wheel", "zoom at the cursor"),
                    ("Alt or right button + drag", "rotate"),
                    ("Ctrl + rotate", "snap to 15°"),
                    ("Ctrl + drag", "turn in 3D"),
                ],
            ),
            (
                "Triangles, in the Xforms tab",
                &[
                    ("Drag the inside or O", "move"),
                    ("Drag X or Y", "stretch and skew"),
                    ("Drag a side from O", "rotate"),
                    ("Drag the side from X to Y", "scale"),
                    ("Ctrl", "snap to tenths and 15°"),
                ],
            ),
            (
                "Elsewhere",
                &[
                    ("Drag or click a number", "change it, or type"),
                    ("Drag a thumbnail", "reorder"),
                    ("Drop a file", "open its flames or palettes"),
                ],
            ),
        ];
        egui::Window::new("Mouse and keys")
            .open(&mut self.help)
            .collapsible(false)
            .resizable(false)
            .default_pos([220.0, 90.0])
            .show(context, |ui| {
                for (title, lines) in HELP {
                    heading(ui, title);
                    egui::Grid::new(title).min_col_width(170.0).show(ui, |ui| {
                        for (gesture, effect) in lines {
                            ui.weak(*gesture);
                            ui.label(*effect);
                            ui.end_row();
                        }
                    });
                }
            });
    }
}
