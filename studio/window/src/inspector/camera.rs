//! The camera, in the plane and in space, and the size of a render.

use eframe::egui::{Button, Ui};
use flamewright_flame::{Dialect, Flame, View};

use crate::widgets::{ANY, heading, number, row, slider, whole_number};

pub fn show(ui: &mut Ui, flame: &mut Flame) {
    ui.strong("Frame");
    row(ui, "Centre", |ui| {
        let speed = 1.0 / flame.pixels_per_unit().max(1e-6);
        number(ui, "Centre x", &mut flame.center[0], ANY, speed);
        number(ui, "Centre y", &mut flame.center[1], ANY, speed);
    });
    slider(ui, "Scale", &mut flame.scale, 20.0..=5000.0, 1e-6..=1e12);
    slider(
        ui,
        "Rotation",
        &mut flame.rotate,
        -180.0..=180.0,
        -360.0..=360.0,
    );

    heading(ui, "3D");
    let view = &mut flame.view;
    for (label, radians, about) in [
        (
            "Pitch",
            &mut view.pitch,
            "Tips the flame away from you. Ctrl-drag the picture up or down",
        ),
        (
            "Yaw",
            &mut view.yaw,
            "Turns the flame about its z axis. Ctrl-drag the picture sideways",
        ),
        ("Roll", &mut view.roll, "Tips the flame to one side"),
    ] {
        let mut degrees = radians.to_degrees();
        slider(ui, label, &mut degrees, -180.0..=180.0, -360.0..=360.0).on_hover_text(about);
        if degrees != radians.to_degrees() {
            *radians = degrees.to_radians();
        }
    }
    slider(
        ui,
        "Perspective",
        &mut view.perspective,
        0.0..=1.0,
        -1e3..=1e3,
    )
    .on_hover_text("1 over the camera's distance");
    slider(ui, "Camera height", &mut view.height, -2.0..=2.0, ANY)
        .on_hover_text("The z that the camera looks at");
    slider(
        ui,
        "Depth of field",
        &mut view.depth_of_field,
        0.0..=1.0,
        -1e3..=1e3,
    )
    .on_hover_text("Blurs what is nearer or farther than the point that the camera looks at");
    row(ui, "", |ui| {
        ui.checkbox(&mut flame.preserve_z, "Preserve z")
            .on_hover_text("Every flat variation passes z on");
        if ui
            .add_enabled(*view != View::default(), Button::new("From above"))
            .clicked()
        {
            *view = View::default();
        }
    });

    heading(ui, "Render");
    row(ui, "Size", |ui| {
        whole_number(ui, "Width", &mut flame.size[0], 1..=65_536);
        whole_number(ui, "Height", &mut flame.size[1], 1..=65_536);
    });
    slider(
        ui,
        "Quality",
        &mut flame.quality,
        10.0..=10_000.0,
        0.01..=1e7,
    )
    .on_hover_text("Samples a pixel");
    row(ui, "Supersample", |ui| {
        whole_number(ui, "Supersample", &mut flame.supersample, 1..=16)
    });
    if flame.dialect == Dialect::Fractorium {
        let about = "Fractorium's flam3 compatibility. Without it, sin, cross and others have Chaotica's formulas";
        row(ui, "", |ui| {
            ui.checkbox(&mut flame.flam3_compat, "flam3's formulas")
                .on_hover_text(about)
        });
    }
}
