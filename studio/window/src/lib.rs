//! The desktop window. It draws panels and passes on input; `flamewright-editor` holds and changes what they show.
//!
//! This crate is internal to flamewright: its items may change in any release.

mod banner;
mod canvas;
mod command;
mod control_menu;
mod display;
mod explore;
mod export;
mod files;
mod flame_list;
mod guides;
mod help;
mod inspector;
mod lab;
mod library;
#[cfg(target_os = "macos")]
mod macos;
mod menu;
mod notices;
mod parameters;
mod paths;
mod question;
mod scripts;
mod selection;
mod side_by_side;
mod state;
mod status;
mod studio;
mod textures;
mod theme;
mod timeline;
mod widgets;

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::ViewportBuilder;
use flamewright_auto::{BackendKind, DeviceId};
use flamewright_editor::settings::{Folders, Settings};
use flamewright_flame::Document;
use flamewright_output::devices::ThisMachine;
pub use studio::{Studio, StudioOptions};

/// The program's icon: a PNG of 256 × 256 pixels. It carries the flame that it was rendered from with `--transparent`.
pub const ICON: &[u8] = include_bytes!("../icon.png");

/// With its title bar, a window of this size fits beside the task bar of a screen of 1280 × 720.
const STARTING_SIZE: [f32; 2] = [1240.0, 630.0];

/// Opens the window on `file`, or on flames that were `piped` in, and returns when it has been closed.
///
/// An error says what the machine lacks for opening a window.
pub fn run(
    file: Option<PathBuf>,
    piped: Option<Document>,
    variations: Option<PathBuf>,
    device: Option<DeviceId>,
    folders: Folders,
) -> Result<(), String> {
    display::check()?;
    #[cfg(target_os = "macos")]
    macos::listen();
    if cfg!(windows) {
        // Listing the adapters starts DirectX. Under Wine that can deadlock if the window is drawing at the same time.
        let _ = BackendKind::Wgpu.devices();
    }
    let viewport = ViewportBuilder::default()
        .with_app_id("flamewright")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).expect("the icon is a PNG"))
        .with_inner_size(STARTING_SIZE)
        .with_maximized(Settings::load(&folders).is_ok_and(|settings| settings.maximized))
        .with_min_inner_size([900.0, 520.0]);
    let options = StudioOptions {
        file,
        piped,
        variations,
        device,
        folders,
        machine: Arc::new(ThisMachine),
        system_dialogs: true,
    };
    let native = eframe::NativeOptions {
        viewport,
        dithering: false,
        ..Default::default()
    };
    eframe::run_native(
        "flamewright",
        native,
        Box::new(|creation| Ok(Box::new(Studio::new(&creation.egui_ctx, options)))),
    )
    .map_err(display::explain)
}

/// Shows a message in one of the system's boxes, for when there is neither a window nor a terminal.
pub fn show_error(message: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("flamewright")
        .set_description(message)
        .show();
}
