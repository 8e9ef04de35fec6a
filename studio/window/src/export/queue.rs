//! The cards that show each queued export's progress.

use eframe::egui::{ProgressBar, ScrollArea, Ui};
use flamewright_editor::export::{ExportProgress, ExportQueue, QueuedExport};
use flamewright_output::words::time;

use crate::notices::card;
use crate::paths::file_name;
use crate::theme;

pub fn show_queue(ui: &mut Ui, queue: &ExportQueue, exports: &[QueuedExport]) {
    let list = ScrollArea::vertical().max_height(300.0);
    list.min_scrolled_height(300.0).show(ui, |ui| {
        for export in exports {
            let close_name = if export.progress.is_over() {
                "Dismiss"
            } else {
                "Cancel export"
            };
            if card(ui, close_name, |ui| show_progress(ui, export)) {
                queue.dismiss(export.id);
            }
        }
    });
}

fn show_progress(ui: &mut Ui, export: &QueuedExport) {
    let name = file_name(&export.path);
    match &export.progress {
        ExportProgress::Waiting => ui.label(format!("{name} is waiting")),
        &ExportProgress::Rendering {
            share,
            seconds_left,
        } => {
            ui.label(match share {
                0.0 => format!("{name} has started"),
                ..1.0 => format!("{name}: {} left", time(seconds_left.max(0.1))),
                _ => format!("{name} is being written"),
            });
            ui.add(ProgressBar::new(share as f32).desired_height(6.0))
                .accessible_name("Export progress")
        }
        ExportProgress::Done => {
            ui.colored_label(theme::GOOD, format!("Exported {}", export.path.display()))
        }
        ExportProgress::Cancelled => ui.weak(format!("{name} was cancelled")),
        ExportProgress::Failed(reason) => {
            ui.colored_label(theme::BAD, format!("{name} failed: {reason}"))
        }
    };
}
