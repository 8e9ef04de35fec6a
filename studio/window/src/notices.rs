//! Short messages over a corner of the picture. Information goes away by itself; the others stay until dismissed.

use std::time::{Duration, Instant};

use eframe::egui::{Color32, Frame, Ui};

use crate::theme;
use crate::widgets::close_button;

const INFO_SHOWN_FOR: Duration = Duration::from_secs(5);
/// A new notice pushes out the oldest once there are this many.
const MOST_NOTICES: usize = 4;
const TEXT_WIDTH: f32 = 334.0;

struct Notice {
    text: String,
    color: Color32,
    expires: Option<Instant>,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn info(&mut self, text: impl ToString) {
        self.add(
            text,
            Color32::from_gray(215),
            Some(Instant::now() + INFO_SHOWN_FOR),
        );
    }

    pub fn warning(&mut self, text: impl ToString) {
        self.add(text, theme::ACCENT, None);
    }

    pub fn error(&mut self, text: impl ToString) {
        self.add(text, theme::BAD, None);
    }

    fn add(&mut self, text: impl ToString, color: Color32, expires: Option<Instant>) {
        let text = text.to_string();
        log::info!("{text}");
        self.0.retain(|other| other.text != text);
        self.0
            .drain(..self.0.len().saturating_sub(MOST_NOTICES - 1));
        self.0.push(Notice {
            text,
            color,
            expires,
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.0.retain(|notice| {
            let left = notice
                .expires
                .map(|time| time.saturating_duration_since(Instant::now()));
            if let Some(left) = left {
                ui.ctx().request_repaint_after(left);
            }
            let dismissed = card(ui, "Dismiss", |ui| {
                drop(ui.colored_label(notice.color, &notice.text))
            });
            !dismissed && left != Some(Duration::ZERO)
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
