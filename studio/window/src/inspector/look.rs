//! Tone and smoothing, which need no new samples.

use eframe::egui::{ComboBox, Ui};
use flamewright_flame::Flame;
use flamewright_flame::parameter::{HasParameters, Kind};

use crate::widgets::{heading, row, slider};

pub fn show(ui: &mut Ui, flame: &mut Flame) {
    let tone = &mut flame.tone;
    ui.strong("Tone");
    slider(
        ui,
        "Brightness",
        &mut tone.brightness,
        0.3..=100.0,
        0.0..=1e6,
    );
    slider(ui, "Gamma", &mut tone.gamma, 1.0..=6.0, 0.1..=100.0);
    slider(
        ui,
        "Gamma threshold",
        &mut tone.gamma_threshold,
        0.0..=0.2,
        0.0..=10.0,
    )
    .on_hover_text("Keeps lone samples dim");
    slider(ui, "Vibrancy", &mut tone.vibrancy, 0.0..=1.0, 0.0..=100.0);
    slider(
        ui,
        "Highlight power",
        &mut tone.highlight_power,
        -1.0..=3.0,
        -1.0..=100.0,
    )
    .on_hover_text("From 0 up, the brightest parts keep their hue and fade to white");
    row(ui, "Background", |ui| {
        let mut color = tone
            .background
            .map(|channel| (255.0 * channel).round() as u8);
        let before = color;
        ui.color_edit_button_srgb(&mut color)
            .accessible_name("Background");
        if color != before {
            tone.background = color.map(|channel| f64::from(channel) / 255.0);
        }
    });

    heading(ui, "Smoothing");
    slider(ui, "Filter radius", &mut flame.filter, 0.0..=3.0, 0.0..=7.0);
    row(ui, "Filter shape", |ui| {
        let name = flame.filter_shape.to_string();
        let list = ComboBox::from_id_salt("filter")
            .selected_text(name)
            .height(400.0)
            .show_ui(ui, |ui| {
                let parameter = Flame::parameter("filter_shape").expect("the table has this row");
                if let Kind::Choice(names) = parameter.kind {
                    for (index, name) in names.iter().enumerate() {
                        if ui
                            .selectable_label(parameter.get(flame, 0) == index as f64, *name)
                            .clicked()
                        {
                            parameter.set(flame, 0, index as f64);
                        }
                    }
                }
            });
        list.response.accessible_name("Filter shape");
    });
    let estimator = &mut flame.estimator;
    if slider(
        ui,
        "Estimator radius",
        &mut estimator.radius,
        0.0..=20.0,
        0.0..=20.0,
    )
    .on_hover_text(
        "Density estimation: the blur, in pixels, where samples are fewest. 0 switches it off",
    )
    .changed()
    {
        estimator.minimum = estimator.minimum.min(estimator.radius);
    }
    slider(
        ui,
        "Estimator floor",
        &mut estimator.minimum,
        0.0..=5.0,
        0.0..=estimator.radius.max(0.0),
    );
    slider(
        ui,
        "Estimator curve",
        &mut estimator.curve,
        0.1..=1.0,
        0.01..=10.0,
    )
    .on_hover_text("The higher, the sooner the blur narrows as samples grow");
}
