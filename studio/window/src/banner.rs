//! The banner over the picture. It lists the flame's warnings, what it uses that flamewright lacks, and the mistakes
//! in the user's variations.

use std::collections::BTreeSet;
use std::sync::Arc;

use eframe::egui::{
    Area, Color32, Context, Frame, Id, Order, Rect, RichText, ScrollArea, Ui, vec2,
};
use flamewright_editor::document::OpenEntry;
use flamewright_flame::Flame;

use crate::theme;
use crate::widgets::{close_button, sentence_list};

/// The banner names at most this many missing things. `flamewright info` lists all.
const MOST_NAMED: usize = 30;

type Lines = Vec<(String, Color32)>;

#[derive(Default)]
pub struct Banner {
    /// The flame that was shown last, and its lines, which are too slow to work out at every redraw.
    cached: Option<(Arc<Flame>, Lines)>,
    /// The id of the entry and the lines that the user has hidden. Any change to them shows the banner again.
    hidden: Option<(u64, Lines)>,
}

/// A sentence that names what the flames use and flamewright lacks, if there is anything.
pub fn missing_sentence<'a>(flames: impl IntoIterator<Item = &'a Flame>) -> Option<String> {
    let missing = flames.into_iter().flat_map(Flame::missing);
    let names: BTreeSet<_> = missing.map(|missing| missing.to_string()).collect();
    let list = sentence_list(names, ", ", MOST_NAMED)?;
    Some(format!("Drawn without what flamewright lacks: {list}."))
}

fn lines_of(entry: &OpenEntry, flame: &Flame) -> Lines {
    let missing = missing_sentence([flame]).map(|text| (text + " Saving keeps it.", theme::BAD));
    let warnings = (entry.warnings.iter().cloned())
        .chain(flame.variation_warnings())
        .map(|warning| {
            (
                format!("Warning: {}", warning.replace('`', "")),
                theme::ACCENT,
            )
        });
    missing.into_iter().chain(warnings).collect()
}

impl Banner {
    /// The banner lies over `area`, so that the picture keeps its size when a warning appears during a gesture.
    pub fn show(
        &mut self,
        context: &Context,
        area: Rect,
        entry: &OpenEntry,
        variation_problems: &[String],
    ) {
        self.cached = entry.content.as_ref().ok().map(|flame| {
            let cached = self
                .cached
                .take()
                .filter(|cached| Arc::ptr_eq(&cached.0, flame));
            cached.unwrap_or_else(|| (flame.clone(), lines_of(entry, flame)))
        });
        let problems = variation_problems
            .iter()
            .map(|text| (text.clone(), theme::BAD));
        let of_flame = self
            .cached
            .iter()
            .flat_map(|(_, lines)| lines.iter().cloned());
        let lines: Lines = problems.chain(of_flame).collect();
        let Some(&(_, color)) = lines.first() else {
            return;
        };
        let is_hidden =
            (self.hidden.as_ref()).is_some_and(|(id, hidden)| *id == entry.id && *hidden == lines);
        let banner = Area::new(Id::unique("banner"))
            .order(Order::Middle)
            .fixed_pos(area.min + vec2(10.0, 10.0));
        banner.constrain_to(area).show(context, |ui| {
            if is_hidden {
                let count = RichText::new(format!("Warnings: {}", lines.len())).color(color);
                if ui
                    .button(count)
                    .accessible_name("Show warnings")
                    .on_hover_text("Show warnings")
                    .clicked()
                {
                    self.hidden = None;
                }
                return;
            }
            let frame = Frame::popup(ui.style()).stroke((1.0, color.gamma_multiply(0.6)));
            if frame
                .show(ui, |ui| show_lines(ui, &lines, area.width()))
                .inner
            {
                self.hidden = Some((entry.id, lines));
            }
        });
    }
}

/// Returns whether the user has clicked the cross that hides the lines.
fn show_lines(ui: &mut Ui, lines: &Lines, width: f32) -> bool {
    let add = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.set_width((width - 56.0).max(100.0));
            let list = ScrollArea::vertical().max_height(110.0);
            list.min_scrolled_height(110.0).show(ui, |ui| {
                for (text, color) in lines {
                    ui.colored_label(*color, text);
                }
            });
        });
        close_button(ui, "Hide warnings")
    };
    ui.horizontal_top(add).inner
}
