//! The Look tab's tone mapping and smoothing.

use eframe::egui::Ui;
use flamewright_flame::Flame;
use flamewright_flame::parameter::{SMOOTHING, TONE};

use crate::parameters;
use crate::widgets::heading;

pub fn show(ui: &mut Ui, flame: &mut Flame) {
    ui.strong("Tone");
    parameters::show_group(ui, flame, TONE);
    parameters::show(ui, flame, &["early_clip"]);
    heading(ui, "Smoothing");
    parameters::show_group(ui, flame, SMOOTHING);
}
