//! The searchable list from which a variation is added to an xform.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align2, FontId, Key, RichText, Role, ScrollArea, Sense, TextEdit, Ui, WidgetInfo, vec2,
};
use flamewright_editor::terms;
use flamewright_editor::variation_watcher::VariationWatcher;
use flamewright_flame::{Flame, Stage, Term, Xform};

use crate::theme;

const ROW_HEIGHT: f32 = 30.0;
const LIST_HEIGHT: f32 = 208.0;
/// Each stage with its label and its tooltip.
const STAGES: [(Stage, &str, &str); 3] = [
    (
        Stage::Pre,
        "Pre",
        "The variation moves the point before the ordinary variations act",
    ),
    (
        Stage::Sum,
        "Ordinary",
        "The variation's value is added to those of the other ordinary variations",
    ),
    (
        Stage::Post,
        "Post",
        "The variation moves the sum of the ordinary variations",
    ),
];

pub struct VariationPicker {
    stage: Stage,
    search: String,
}

impl Default for VariationPicker {
    fn default() -> Self {
        Self {
            stage: Stage::Sum,
            search: String::new(),
        }
    }
}

impl VariationPicker {
    /// Returns the term that the user wants to add to `xform`, which is one of `flame`'s.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        flame: &Flame,
        xform: &Xform,
        variations: &VariationWatcher,
    ) -> Option<Term> {
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            ui.strong("Add a variation");
            for (stage, name, tooltip) in STAGES {
                ui.selectable_value(&mut self.stage, stage, name)
                    .on_hover_text(tooltip);
            }
        });
        let field =
            TextEdit::singleline(&mut self.search).hint_text("Search names and descriptions");
        let field = ui
            .add(field.desired_width(f32::INFINITY))
            .accessible_name("Search variations");
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let found = terms::search(variations.catalog(), flame, self.stage, &self.search);
        let mut chosen = found
            .first()
            .filter(|_| entered && !self.search.trim().is_empty());
        if found.is_empty() {
            ui.weak("No variation has that in its name or description.");
        }
        let list = ScrollArea::vertical()
            .id_salt(&self.search)
            .max_height(LIST_HEIGHT)
            .min_scrolled_height(LIST_HEIGHT)
            .auto_shrink([false, true]);
        let list = list.show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
            for term in &found[rows] {
                if show_row(ui, term, terms::can_add(xform, term)) {
                    chosen = Some(term);
                }
            }
        });
        if field.gained_focus() || field.changed() {
            ui.scroll_to_rect(field.rect.union(list.inner_rect), None);
        }
        if let Some(folder) = variations.folder() {
            let text = format!(
                "Each .wgsl file in {} is a variation too.",
                folder.display()
            );
            ui.label(RichText::new(text).weak().small());
        }
        let chosen = chosen.filter(|term| terms::can_add(xform, term))?;
        self.search.clear();
        Some(chosen.clone())
    }
}

/// Shows a variation's name and summary. Returns whether the row was clicked.
fn show_row(ui: &mut Ui, term: &Term, can_add: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width() - 10.0, ROW_HEIGHT),
        Sense::click(),
    );
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, can_add, format!("Add {}", term.name())));
    let (painter, visuals, variation) = (ui.painter_at(rect), ui.visuals(), term.variation());
    let fill = if can_add && response.hovered() {
        visuals.widgets.inactive.weak_bg_fill
    } else {
        theme::BACKDROP
    };
    painter.rect_filled(rect, 2.0, fill);
    let name_color = match variation.is_built_in() {
        _ if !can_add => visuals.weak_text_color(),
        true => visuals.strong_text_color(),
        false => theme::COOL,
    };
    for (y, text, size, color) in [
        (1.0, term.name(), 12.5, name_color),
        (16.0, &variation.summary, 11.0, visuals.text_color()),
    ] {
        let mut line = LayoutJob::simple_singleline(text.into(), FontId::proportional(size), color);
        line.wrap = TextWrapping::truncate_at_width(rect.width() - 10.0);
        painter.galley(rect.min + vec2(5.0, y), painter.layout_job(line), color);
    }
    if !can_add {
        let (corner, font) = (
            rect.right_top() + vec2(-5.0, 2.0),
            FontId::proportional(11.0),
        );
        painter.text(corner, Align2::RIGHT_TOP, "in use", font, name_color);
    }
    response
        .on_hover_text(format!("{}\n{}", term.name(), variation.summary))
        .clicked()
}
