//! The cards that show the progress of the queued exports.

use eframe::egui::{ProgressBar, ScrollArea, Ui};
use flamewright_editor::export::{ExportProgress, ExportQueue, QueuedExport};
use flamewright_output::words::time;

use crate::notices::{Notices, card};
use crate::paths::file_name;

/// Takes the exports that are over off the queue, and gives a notice for each.
pub fn report_finished(queue: &ExportQueue, notices: &mut Notices) {
    for export in queue.list() {
        let name = file_name(&export.path);
        match export.progress {
            ExportProgress::Waiting | ExportProgress::Rendering { .. } => continue,
            ExportProgress::Done => notices.info(format!("Exported {}", export.path.display())),
            ExportProgress::Flawed(flaw) => {
                notices.warning(format!("{name} is exported, but {flaw}"))
            }
            ExportProgress::Cancelled => notices.info(format!("{name} was cancelled")),
            ExportProgress::Failed(reason) => notices.error(format!("{name} failed: {reason}")),
        }
        queue.dismiss(export.id);
    }
}

pub fn show_queue(ui: &mut Ui, queue: &ExportQueue, exports: &[QueuedExport]) {
    let list = ScrollArea::vertical().max_height(160.0);
    list.min_scrolled_height(160.0).show(ui, |ui| {
        for export in exports.iter().filter(|export| !export.progress.is_over()) {
            if card(ui, "Cancel export", |ui| show_progress(ui, export)) {
                queue.dismiss(export.id);
                ui.ctx().request_repaint();
            }
        }
    });
}

fn show_progress(ui: &mut Ui, export: &QueuedExport) {
    let name = file_name(&export.path);
    let ExportProgress::Rendering {
        share,
        seconds_left,
    } = export.progress
    else {
        ui.label(format!("{name} is waiting"));
        return;
    };
    ui.label(match share {
        0.0 => format!("{name} has started"),
        ..1.0 => format!("{name}: {} left", time(seconds_left.max(0.1))),
        _ => format!("{name} is being written"),
    });
    ui.add(ProgressBar::new(share as f32).desired_height(6.0))
        .accessible_name("Export progress");
}
