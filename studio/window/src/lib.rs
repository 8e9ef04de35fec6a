//! The desktop window. It only draws and listens: what it shows is kept and done by `flamewright-studio`.
//!
//! This crate is internal to flamewright: its items may change in any release.

mod banner;
mod canvas;
mod commands;
mod compare;
mod display;
mod explore;
mod export;
mod files;
mod inspector;
mod lab;
mod menu;
mod notices;
mod status;
mod strip;
mod studio;
mod textures;
mod theme;
mod timeline;
mod triangles;
mod widgets;

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::ViewportBuilder;
use flamewright_editor::settings::Folders;
use flamewright_output::devices::{SharedMachine, ThisMachine};
pub use studio::Studio;

/// A PNG, 256 pixels a side, that carries the flame it was rendered from with `--transparent`.
pub const ICON: &[u8] = include_bytes!("../icon.png");

/// What a studio starts with.
pub struct Setup {
    pub file: Option<PathBuf>,
    /// A folder of variations, besides the user's.
    pub variations: Option<PathBuf>,
    pub folders: Folders,
    pub machine: SharedMachine,
    /// Whether to try the desktop's file dialogs. Without them, paths are typed.
    pub system_dialogs: bool,
}

/// Opens the window, and returns when it has been closed. An error says what the machine lacks.
pub fn run(
    file: Option<PathBuf>,
    piped: Option<flamewright_flame::Document>,
    variations: Option<PathBuf>,
    folders: Folders,
) -> Result<(), String> {
    display::check()?;
    let viewport = ViewportBuilder::default()
        .with_app_id("flamewright")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).expect("the icon is a PNG"))
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([900.0, 520.0]);
    let setup = Setup {
        file,
        variations,
        folders,
        machine: Arc::new(ThisMachine),
        system_dialogs: true,
    };
    let options = eframe::NativeOptions {
        viewport,
        dithering: false,
        ..Default::default()
    };
    eframe::run_native(
        "flamewright",
        options,
        Box::new(|creation| {
            let mut studio = Studio::new(&creation.egui_ctx, setup);
            piped
                .iter()
                .for_each(|document| studio.open_piped(document));
            Ok(Box::new(studio))
        }),
    )
    .map_err(display::explain)
}
