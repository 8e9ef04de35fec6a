//! Messages over a corner of the picture. News fades; a problem stays until it is dismissed.

use std::time::{Duration, Instant};

use eframe::egui::{self, Color32, Frame, RichText, Ui};

use crate::theme;

const SHOWN_FOR: Duration = Duration::from_secs(5);
const MOST: usize = 4;
pub const WIDTH: f32 = 380.0;

#[derive(Default)]
pub struct Notices(Vec<(String, Option<Instant>)>);

impl Notices {
    pub fn news(&mut self, text: impl ToString) {
        self.add(text.to_string(), Some(Instant::now() + SHOWN_FOR));
    }

    pub fn problem(&mut self, text: impl ToString) {
        self.add(text.to_string(), None);
    }

    fn add(&mut self, text: String, until: Option<Instant>) {
        self.0.retain(|(other, _)| *other != text);
        self.0.drain(..self.0.len().saturating_sub(MOST - 1));
        self.0.push((text, until));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.0.retain(|(text, until)| {
            let left = until.map(|until| until.saturating_duration_since(Instant::now()));
            left.into_iter()
                .for_each(|left| ui.ctx().request_repaint_after(left));
            let color = if until.is_some() {
                Color32::from_gray(215)
            } else {
                theme::BAD
            };
            !card(ui, "Dismiss", |ui| {
                drop(ui.label(RichText::new(text).color(color)))
            }) && left != Some(Duration::ZERO)
        });
    }
}

/// A box with a cross in its corner. Says whether that was clicked.
pub fn card(ui: &mut Ui, cross: &str, content: impl FnOnce(&mut Ui)) -> bool {
    let add = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.set_width(WIDTH - 46.0);
            content(ui);
        });
        ui.add(egui::Button::new("×").frame(false))
            .accessible_name(cross)
            .on_hover_text(cross)
            .clicked()
    };
    Frame::popup(ui.style())
        .show(ui, |ui| ui.horizontal_top(add).inner)
        .inner
}
