//! The Camera tab: the flat camera, the 3D camera, and the size of a render.

use eframe::egui::{Button, Ui};
use flamewright_flame::{Flame, View};

use crate::parameters::{self, named};
use crate::widgets::{heading, row};

/// The parameters of the 3D camera that have controls.
const CAMERA_3D: [&str; 7] = [
    "cam_pitch",
    "cam_yaw",
    "cam_roll",
    "cam_perspective",
    "cam_zpos",
    "cam_dof",
    "preserve_z",
];

pub fn show(ui: &mut Ui, flame: &mut Flame) {
    ui.strong("Framing");
    let units_per_pixel = flame.pixels_per_unit().max(1e-6).recip();
    parameters::show_row(ui, flame, named("center"), Some(units_per_pixel));
    parameters::show(ui, flame, &["scale", "rotate"]);

    heading(ui, "3D");
    parameters::show(ui, flame, &CAMERA_3D);
    row(ui, "", |ui| {
        let reset = ui.add_enabled(flame.view != View::default(), Button::new("From above"));
        let tooltip = "Reset the 3D camera. Ctrl-dragging the picture changes its pitch and yaw";
        if reset.on_hover_text(tooltip).clicked() {
            flame.view = View::default();
        }
    });

    heading(ui, "Render");
    parameters::show(ui, flame, &["size", "quality", "supersample"]);
    if flame.dialect.rules().has_chaotica_formulas {
        parameters::show(ui, flame, &["flam3_compat"]);
    }
}
