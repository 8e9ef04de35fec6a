//! Says over the picture how it differs from its author's, and what is wrong in the user's variations.

use std::collections::BTreeSet;
use std::sync::Arc;

use eframe::egui::{
    Area, Button, Color32, Context, Frame, Id, Order, Rect, RichText, ScrollArea, vec2,
};
use flamewright_editor::album::Page;
use flamewright_flame::Flame;

use crate::theme;

/// Names in one sentence. `flamewright info` lists all.
const NAMED: usize = 30;

type Lines = Vec<(String, Color32)>;

#[derive(Default)]
pub struct Banner {
    /// The flame that was looked at last, and what there is to say of it.
    known: Option<(Arc<Flame>, Lines)>,
    /// The page and the lines that the user has folded away. Anything new unfolds it.
    folded: Option<(u64, Lines)>,
}

/// A sentence that names what the flames lack, if they lack anything.
pub fn lacking<'a>(flames: impl IntoIterator<Item = &'a Flame>) -> Option<String> {
    let missing: BTreeSet<_> = flames
        .into_iter()
        .flat_map(Flame::missing)
        .map(|missing| missing.to_string())
        .collect();
    let mut names: Vec<_> = missing
        .iter()
        .take(NAMED)
        .map(|missing| missing.replace('`', ""))
        .collect();
    names.extend((missing.len() > NAMED).then(|| format!("and {} more", missing.len() - NAMED)));
    (!names.is_empty()).then(|| {
        format!(
            "Drawn without what flamewright lacks: {}.",
            names.join(", ")
        )
    })
}

fn lines(page: &Page, flame: &Flame) -> Lines {
    let lacks = lacking([flame]).map(|lacks| (lacks + " Saving keeps it.", theme::BAD));
    let warnings = page
        .warnings
        .iter()
        .cloned()
        .chain(flame.variation_warnings())
        .chain(flame.depth_warning());
    lacks
        .into_iter()
        .chain(warnings.map(|warning| {
            (
                format!("Warning: {}", warning.replace('`', "")),
                theme::ACCENT,
            )
        }))
        .collect()
}

impl Banner {
    /// It lies over the stage, so that the picture keeps its size when a warning comes in the middle of a gesture.
    pub fn show(&mut self, context: &Context, stage: Rect, page: &Page, problems: &[String]) {
        self.known = page.content.as_ref().ok().map(|flame| {
            let known = self
                .known
                .take()
                .filter(|known| Arc::ptr_eq(&known.0, flame));
            known.unwrap_or_else(|| (flame.clone(), lines(page, flame)))
        });
        let of_flame = self.known.iter().flat_map(|known| known.1.iter().cloned());
        let lines: Lines = problems
            .iter()
            .map(|problem| (problem.clone(), theme::BAD))
            .chain(of_flame)
            .collect();
        let Some(&(_, color)) = lines.first() else {
            return;
        };
        let folded = self
            .folded
            .as_ref()
            .is_some_and(|(id, old)| *id == page.id && *old == lines);
        let area = Area::new(Id::unique("banner"))
            .order(Order::Middle)
            .fixed_pos(stage.min + vec2(10.0, 10.0));
        area.constrain_to(stage).show(context, |ui| {
            if folded {
                let sign =
                    ui.button(RichText::new(format!("Warnings: {}", lines.len())).color(color));
                self.folded
                    .take_if(|_| sign.accessible_name("Show warnings").clicked());
                return;
            }
            Frame::popup(ui.style())
                .stroke((1.0, color.gamma_multiply(0.6)))
                .show(ui, |ui| {
                    ui.horizontal_top(|ui| {
                        ui.vertical(|ui| {
                            ui.set_width((stage.width() - 56.0).max(100.0));
                            ScrollArea::vertical()
                                .max_height(110.0)
                                .min_scrolled_height(110.0)
                                .show(ui, |ui| {
                                    lines.iter().for_each(|(text, color)| {
                                        drop(ui.colored_label(*color, text))
                                    });
                                });
                        });
                        let cross = ui
                            .add(Button::new("×").frame(false))
                            .accessible_name("Fold warnings");
                        if cross.on_hover_text("Fold this away").clicked() {
                            self.folded = Some((page.id, lines.clone()));
                        }
                    });
                });
        });
    }
}
