//! The bar along the bottom.

use eframe::egui::{Align, Label, Layout, ProgressBar, RichText, Ui};
use flamewright_editor::preview::Status;
use flamewright_output::words::{amount, time};

use crate::studio::View;

pub fn show(ui: &mut Ui, status: &Status, view: View) {
    ui.horizontal(|ui| {
        let hint = match view {
            View::Picture => "Drag to pan, wheel to zoom, Alt-drag to rotate. F1 for more.",
            View::Explore => "Click a flame to add it to the file.",
            View::Lab => "Rest the pointer on a setting to see what it takes.",
            View::Compare => "Drag the divider.",
        };
        if view == View::Picture && status.error.is_none() && status.target > 0 {
            let (done, rate) = (
                status.counts.iterations as f64,
                status.iterations_per_second,
            );
            let share = done / status.target as f64;
            ui.add(
                ProgressBar::new(share as f32)
                    .desired_width(140.0)
                    .desired_height(6.0),
            )
            .accessible_name("Progress");
            ui.add_space(4.0);
            ui.label(format!(
                "Quality {:.0} of {:.0}",
                share * status.quality,
                status.quality
            ));
            ui.separator();
            ui.label(format!("{} iterations/s", amount(rate)));
            ui.separator();
            ui.label(if status.settled {
                "Done".into()
            } else {
                format!(
                    "{} left",
                    time(((status.target as f64 - done) / rate).max(0.01))
                )
            });
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(hint).weak()).truncate())
        });
    });
}
