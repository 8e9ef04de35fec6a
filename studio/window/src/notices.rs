//! Short messages over a corner of the picture. Information goes away by itself, or when there is newer
//! information. Warnings and errors stay until dismissed.

use eframe::egui::{Color32, Frame, Ui};

use crate::theme;
use crate::widgets::close_button;

const INFO_SECONDS: f64 = 5.0;
/// A new notice pushes out the oldest once there are this many.
const MOST_NOTICES: usize = 4;
const TEXT_WIDTH: f32 = 334.0;

struct Notice {
    text: String,
    color: Color32,
    is_info: bool,
    /// egui's time at which the notice was first shown.
    shown_at: Option<f64>,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn info(&mut self, text: impl ToString) {
        self.add(text, Color32::from_gray(215), true);
    }

    pub fn warning(&mut self, text: impl ToString) {
        self.add(text, theme::ACCENT, false);
    }

    pub fn error(&mut self, text: impl ToString) {
        self.add(text, theme::BAD, false);
    }

    fn add(&mut self, text: impl ToString, color: Color32, is_info: bool) {
        let text = text.to_string();
        log::info!("{text}");
        self.0
            .retain(|other| other.text != text && !(is_info && other.is_info));
        self.0
            .drain(..self.0.len().saturating_sub(MOST_NOTICES - 1));
        self.0.push(Notice {
            text,
            color,
            is_info,
            shown_at: None,
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let now = ui.input(|input| input.time);
        self.0.retain_mut(|notice| {
            let left = *notice.shown_at.get_or_insert(now) + INFO_SECONDS - now;
            if notice.is_info {
                ui.ctx().request_repaint_after_secs(left.max(0.0) as f32);
            }
            let dismissed = card(ui, "Dismiss", |ui| {
                drop(ui.colored_label(notice.color, &notice.text))
            });
            !dismissed && (left > 0.0 || !notice.is_info)
        });
    }
}

/// Shows a box with a cross in its corner, which is named `close_name`. Returns whether the cross was clicked.
pub fn card(ui: &mut Ui, close_name: &str, content: impl FnOnce(&mut Ui)) -> bool {
    let add = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.set_width(TEXT_WIDTH);
            content(ui);
        });
        close_button(ui, close_name)
    };
    Frame::popup(ui.style())
        .show(ui, |ui| ui.horizontal_top(add).inner)
        .inner
}
