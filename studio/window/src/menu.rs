//! The menu bar along the top.

use eframe::egui::{Align, Button, Layout, MenuBar, Ui};
use flamewright_flame::Dialect;
use strum::VariantArray;

use crate::command::Command::{self, *};
use crate::command::MainView;
use crate::state::AppState;
use crate::widgets::{DEVICE_LIST_WIDTH, device_list};

const EDIT_MENU: &[&[Command]] = &[
    &[Undo, Redo],
    &[Copy, Paste],
    &[NewFlame, Duplicate, Rename, Delete],
    &[MoveUp, MoveDown],
    &[RandomColors],
];
const VIEW_MENU: &[&[Command]] = &[
    &[Fit, ZoomToBox, ZoomBack, FullScreen],
    &[Timeline, Play],
    &[Previous, Next],
    &[Help],
];

pub fn show(ui: &mut Ui, state: &mut AppState, timeline_open: bool) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.menu_button("File", |ui| file_menu(ui, state));
        ui.menu_button("Edit", |ui| items(ui, state, EDIT_MENU));
        ui.menu_button("View", |ui| {
            items(ui, state, VIEW_MENU);
            ui.separator();
            ui.menu_button("Guides", |ui| crate::guides::show_choice(ui, state));
        });
        ui.menu_button("Scripts", |ui| crate::scripts::menu(ui, state));
        ui.separator();
        for &view in MainView::VARIANTS {
            ui.selectable_value(&mut state.view, view, Show(view).label())
                .on_hover_text(format!(
                    "{} ({})",
                    about(view),
                    Show(view).shortcut_text(ui.ctx())
                ));
        }
        ui.separator();
        let timeline = ui.selectable_label(timeline_open, Timeline.label());
        if timeline
            .on_hover_text("Play and edit loops, keyframes and transitions")
            .clicked()
        {
            state.commands.push(Timeline);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui
                .add_enabled(state.can(ExportPicture), Button::new("Export…"))
                .on_hover_text("Render the flame to a picture file of any size")
                .clicked()
            {
                state.commands.push(ExportPicture);
            }
            // In a window that is zoomed far in, the list would cover the buttons to its left.
            if ui.available_width() >= DEVICE_LIST_WIDTH {
                device_choice(ui, state);
            }
        });
    });
}

fn about(view: MainView) -> &'static str {
    match view {
        MainView::Picture => "View and edit the current flame",
        MainView::Explore => "Choose among random flames and mutations",
        MainView::Library => "Browse and search a folder of flame files",
        MainView::SideBySide => "Compare the speed and the pictures of two devices",
        MainView::Lab => "Run benchmarks for GPU programmers",
    }
}

/// Shows menu items, with a line between one group and the next.
pub fn items(ui: &mut Ui, state: &mut AppState, groups: &[&[Command]]) {
    ui.set_min_width(220.0);
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            let item = Button::new(command.label()).shortcut_text(command.shortcut_text(ui.ctx()));
            if ui.add_enabled(state.can(command), item).clicked() {
                state.commands.push(command);
            }
        }
    }
}

fn file_menu(ui: &mut Ui, state: &mut AppState) {
    items(ui, state, &[&[NewFile, Open]]);
    ui.add_enabled_ui(!state.settings.recent.is_empty(), |ui| {
        ui.menu_button(OpenRecent(0).label(), |ui| recent_files(ui, state))
    });
    items(ui, state, &[&[OpenBuiltIn], &[Save, SaveAs]]);
    let programs = [
        Dialect::Flam3,
        Dialect::Apophysis,
        Dialect::Fractorium,
        Dialect::JWildfire,
    ];
    ui.menu_button("Save a copy for", |ui| {
        items(ui, state, &[&programs.map(SaveCopyFor)])
    });
    ui.separator();
    items(
        ui,
        state,
        &[
            &[
                ExportPicture,
                ExportAll,
                ExportFilm,
                ExportDive,
                ExportPalette,
                Screenshot,
            ],
            &[Quit],
        ],
    );
}

fn recent_files(ui: &mut Ui, state: &mut AppState) {
    for (index, path) in state.settings.recent.iter().enumerate() {
        let item = ui.button(crate::paths::file_name(path));
        if item.on_hover_text(path.display().to_string()).clicked() {
            state.commands.push(OpenRecent(index));
        }
    }
}

fn device_choice(ui: &mut Ui, state: &mut AppState) {
    let in_use = state.canvas.preview.status().device;
    let shown = in_use.map(|(device, _)| device).or(state.chosen_device);
    if let Some(device) = device_list(ui, "Device", &state.devices, shown) {
        (state.chosen_device, state.settings.device) = (Some(device), Some(device));
        state.save_settings();
    }
}
