//! The Camera tab: the flat camera, the 3D camera, and the size of a render.

use eframe::egui::{Button, Ui};
use flamewright_flame::parameter::{self, DEPTH, POST_SYMMETRY};
use flamewright_flame::{Flame, View};

use super::rows;
use crate::parameters::{self, named};
use crate::widgets::{heading, row, section};

/// The parameters of the 3D camera that are always in view.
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
    section(
        ui,
        "Focus and depth",
        "The point in focus, the shape of the blur, and fading with depth",
        |ui| {
            rows::show_where(ui, flame, parameter::CAMERA_3D, |name| {
                !CAMERA_3D.contains(&name)
            });
            rows::show_where(ui, flame, DEPTH, |_| true);
        },
    );
    section(
        ui,
        "Symmetry of the picture",
        "Mirrored or rotated copies of the finished flame",
        |ui| rows::show_where(ui, flame, POST_SYMMETRY, |_| true),
    );
}
