//! The Motion menu: how keyframes are interpolated, and motion blur.

use eframe::egui::Ui;
use flamewright_editor::document::OpenDocument;
use flamewright_flame::{Flame, TemporalFilter};

use crate::parameters;

/// The menu's parameters. The last applies only to the exponential filter.
const NAMES: [&str; 5] = [
    "interpolation",
    "temporal_filter_width",
    "temporal_samples",
    "temporal_filter_type",
    "temporal_filter_exp",
];

/// A change goes to all flames of the document, because a film blends their settings.
pub fn show(ui: &mut Ui, document: &mut OpenDocument) {
    let Some(before) = document.flame().cloned() else {
        return;
    };
    let mut after = Flame::clone(&before);
    let has_exponent = after.animation.temporal_filter == TemporalFilter::Exponential;
    ui.set_width(320.0);
    parameters::show(
        ui,
        &mut after,
        &NAMES[..NAMES.len() - usize::from(!has_exponent)],
    );
    ui.weak(
        "These settings apply to every flame of the file. Motion blur shows only in an export.",
    );
    if after.animation != before.animation {
        document.edit_all(|_, flame| {
            for name in NAMES {
                parameters::named(name).copy(&after, flame);
            }
        });
    }
}
