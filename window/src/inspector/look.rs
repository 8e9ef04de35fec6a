//! Tone, smoothing and the camera.

use eframe::egui::{ComboBox, Ui};
use flamewright_flame::{FilterShape, Flame};

use crate::widgets::{ANY, heading, number, row, slider, whole};

pub fn show(ui: &mut Ui, flame: &mut Flame) {
    let tone = &mut flame.tone;
    ui.strong("Tone");
    slider(ui, "Brightness", &mut tone.brightness, 0.3..=100.0, 0.0..=1e6);
    slider(ui, "Gamma", &mut tone.gamma, 1.0..=6.0, 0.1..=100.0);
    slider(ui, "Gamma threshold", &mut tone.gamma_threshold, 0.0..=0.2, 0.0..=10.0)
        .on_hover_text("Keeps lone samples dim");
    slider(ui, "Vibrancy", &mut tone.vibrancy, 0.0..=1.0, 0.0..=100.0);
    slider(ui, "Highlight power", &mut tone.highlight_power, -1.0..=3.0, -1.0..=100.0)
        .on_hover_text("From 0 up, the brightest parts keep their hue and fade to white");
    row(ui, "Background", |ui| {
        let mut color = tone.background.map(|channel| (255.0 * channel).round() as u8);
        let before = color;
        ui.color_edit_button_srgb(&mut color).accessible_name("Background");
        if color != before {
            tone.background = color.map(|channel| f64::from(channel) / 255.0);
        }
    });

    heading(ui, "Smoothing");
    slider(ui, "Filter radius", &mut flame.filter, 0.0..=3.0, 0.0..=7.0);
    row(ui, "Filter shape", |ui| {
        let name = FilterShape::ALL.iter().find(|(_, shape)| *shape == flame.filter_shape).map_or("", |(name, _)| name);
        let list = ComboBox::from_id_salt("filter").selected_text(name).height(400.0).show_ui(ui, |ui| {
            FilterShape::ALL
                .iter()
                .for_each(|&(name, shape)| drop(ui.selectable_value(&mut flame.filter_shape, shape, name)));
        });
        list.response.accessible_name("Filter shape");
    });
    let estimator = &mut flame.estimator;
    if slider(ui, "Estimator radius", &mut estimator.radius, 0.0..=20.0, 0.0..=20.0)
        .on_hover_text("Density estimation: the blur, in pixels, where samples are fewest. 0 switches it off")
        .changed()
    {
        estimator.minimum = estimator.minimum.min(estimator.radius);
    }
    slider(ui, "Estimator floor", &mut estimator.minimum, 0.0..=5.0, 0.0..=estimator.radius.max(0.0));
    slider(ui, "Estimator curve", &mut estimator.curve, 0.1..=1.0, 0.01..=10.0)
        .on_hover_text("The higher, the sooner the blur narrows as samples grow");

    heading(ui, "Camera");
    row(ui, "Centre", |ui| {
        let speed = 1.0 / flame.pixels_a_unit().max(1e-6);
        number(ui, "Centre x", &mut flame.center[0], ANY, speed);
        number(ui, "Centre y", &mut flame.center[1], ANY, speed);
    });
    slider(ui, "Scale", &mut flame.scale, 20.0..=5000.0, 1e-6..=1e12);
    slider(ui, "Rotation", &mut flame.rotate, -180.0..=180.0, -360.0..=360.0);

    heading(ui, "Render");
    row(ui, "Size", |ui| {
        whole(ui, "Width", &mut flame.size[0], 1..=65_536);
        whole(ui, "Height", &mut flame.size[1], 1..=65_536);
    });
    slider(ui, "Quality", &mut flame.quality, 10.0..=10_000.0, 0.01..=1e7).on_hover_text("Samples a pixel");
    row(ui, "Supersample", |ui| whole(ui, "Supersample", &mut flame.supersample, 1..=16));
}
