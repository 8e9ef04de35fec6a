//! The Motion menu: how keyframes are interpolated, and motion blur.

use eframe::egui::Ui;
use flamewright_editor::document::OpenDocument;
use flamewright_flame::{Animation, Interpolation, TemporalFilter};

use crate::widgets::{number, row, whole_number};

/// A change goes to all flames of the document, because a film blends their settings.
pub fn show(ui: &mut Ui, document: &mut OpenDocument) {
    let Some(before) = document.flame().map(|flame| flame.animation) else {
        return;
    };
    let mut after = before;
    show_settings(ui, &mut after);
    ui.weak(
        "These settings apply to every flame of the file. Motion blur shows only in an export.",
    );
    if after != before {
        document.edit_all(|_, flame| {
            let animation = &mut flame.animation;
            animation.interpolation = after.interpolation;
            animation.temporal_filter = after.temporal_filter;
            animation.temporal_filter_width = after.temporal_filter_width;
            animation.temporal_filter_exp = after.temporal_filter_exp;
            animation.temporal_samples = after.temporal_samples;
        });
    }
}

fn show_settings(ui: &mut Ui, animation: &mut Animation) {
    row(ui, "Interpolation", |ui| {
        for (value, label) in [
            (Interpolation::Linear, "Linear"),
            (Interpolation::Smooth, "Smooth"),
        ] {
            ui.selectable_value(&mut animation.interpolation, value, label);
        }
    });
    row(ui, "Blur width", |ui| {
        number(
            ui,
            "Blur width",
            &mut animation.temporal_filter_width,
            0.0..=100.0,
            0.01,
        )
        .on_hover_text("How long the shutter is open, in frames")
    });
    row(ui, "Blur shape", |ui| {
        for (value, label) in [
            (TemporalFilter::Box, "Box"),
            (TemporalFilter::Gaussian, "Gaussian"),
            (TemporalFilter::Exponential, "Exponential"),
        ] {
            ui.selectable_value(&mut animation.temporal_filter, value, label);
        }
    });
    if animation.temporal_filter == TemporalFilter::Exponential {
        row(ui, "Blur exponent", |ui| {
            number(
                ui,
                "Blur exponent",
                &mut animation.temporal_filter_exp,
                -100.0..=100.0,
                0.02,
            )
        });
    }
    row(ui, "Blur samples", |ui| {
        whole_number(
            ui,
            "Blur samples",
            &mut animation.temporal_samples,
            1..=2048,
        )
        .on_hover_text("How many moments of the open shutter each frame is drawn at")
    });
}
