//! The status bar along the bottom.

use std::sync::Arc;

use eframe::egui::{Align, Label, Layout, ProgressBar, RichText, Ui};
use flamewright_editor::preview::PreviewStatus;
use flamewright_engine::Flaw;
use flamewright_flame::{Flame, Precision};
use flamewright_output::words::{amount, time};

use crate::command::MainView;
use crate::theme;
use crate::widgets::capitalized;

pub fn show(ui: &mut Ui, status: &PreviewStatus, flame: Option<&Arc<Flame>>, view: MainView) {
    let hint = match view {
        MainView::Picture => {
            "Drag to pan, wheel to zoom, Alt-drag to rotate. F1 lists all gestures."
        }
        MainView::Explore | MainView::Library => "Click a flame to add it to the file.",
        MainView::SideBySide => "Drag the divider to see more of either device's picture.",
        MainView::Lab => "Rest the pointer on a setting to see which values it takes.",
    };
    ui.horizontal(|ui| {
        if view == MainView::Picture && status.error.is_none() && status.target > 0 {
            progress(ui, status);
            depth(
                ui,
                status,
                flame.and_then(|flame| status.magnification(flame)),
            );
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(hint).weak()).truncate())
        });
    });
}

fn progress(ui: &mut Ui, status: &PreviewStatus) {
    let (done, target) = (status.counts.iterations as f64, status.target as f64);
    let bar = ProgressBar::new((done / target) as f32);
    ui.add(bar.desired_width(140.0).desired_height(6.0))
        .accessible_name("Progress");
    ui.add_space(4.0);
    let quality = status.quality;
    ui.label(format!(
        "Quality {:.0} of {quality:.0}",
        quality * done / target
    ));
    ui.separator();
    ui.label(format!(
        "{} iterations/s",
        amount(status.iterations_per_second)
    ));
    ui.separator();
    if let Some(flaw) = status.flaw.filter(|_| status.settled) {
        let label = match flaw {
            Flaw::Unsettled => "Not settled",
            Flaw::Sparse => "Too few samples",
        };
        ui.colored_label(theme::ACCENT, label)
            .on_hover_text(capitalized(&flaw.to_string()));
    } else if status.settled {
        ui.label("Done");
    } else {
        let seconds_left = (target - done) / status.iterations_per_second;
        ui.label(format!("{} left", time(seconds_left.max(0.01))));
    }
}

/// The magnification of a view that shows only a part of the flame, and how that view is drawn.
fn depth(ui: &mut Ui, status: &PreviewStatus, magnification: Option<f64>) {
    let parts = [
        (
            magnification
                .filter(|&times| times >= 2.0)
                .map(|times| format!("×{}", amount(times.round()))),
            "The magnification, compared with a view of the whole flame",
        ),
        (
            status.halves_agree.map(|_| "steered".into()),
            "Few samples would land in this view, so they are steered into it",
        ),
        (
            (status.precision == Precision::F64).then(|| "f64".into()),
            "Points are computed in double precision, which this view needs",
        ),
    ];
    for (text, tooltip) in parts {
        if let Some(text) = text {
            ui.separator();
            ui.label(text).on_hover_text(tooltip);
        }
    }
}
