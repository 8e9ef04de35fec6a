//! The list from which a variation is added.

use eframe::egui::{
    Align2, FontId, Key, RichText, Role, ScrollArea, Sense, TextEdit, Ui, WidgetInfo, vec2,
};
use flamewright_editor::terms;
use flamewright_editor::workshop::Workshop;
use flamewright_editor::xforms::Which;
use flamewright_flame::{Flame, Stage, Term};

use crate::theme;

const ROW: f32 = 30.0;
const HEIGHT: f32 = 208.0;
const STAGES: [(Stage, &str, &str); 3] = [
    (
        Stage::Pre,
        "Pre",
        "It moves the point before the ordinary variations see it",
    ),
    (
        Stage::Sum,
        "Ordinary",
        "Its value is added to those of the other ordinary variations",
    ),
    (
        Stage::Post,
        "Post",
        "It moves the sum of the ordinary variations",
    ),
];

pub struct Picker {
    stage: Stage,
    search: String,
}

impl Default for Picker {
    fn default() -> Self {
        Self {
            stage: Stage::Sum,
            search: String::new(),
        }
    }
}

impl Picker {
    pub fn show(&mut self, ui: &mut Ui, flame: &mut Flame, which: Which, workshop: &Workshop) {
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            ui.strong("Add a variation");
            for (stage, name, about) in STAGES {
                ui.selectable_value(&mut self.stage, stage, name)
                    .on_hover_text(about);
            }
        });
        let field =
            TextEdit::singleline(&mut self.search).hint_text("Search names and descriptions");
        let field = ui
            .add(field.desired_width(f32::INFINITY))
            .accessible_name("Search variations");
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let found = terms::search(workshop.catalog(), flame, self.stage, &self.search);
        let Some(xform) = which.of_mut(flame) else {
            return;
        };
        let mut added = found
            .first()
            .filter(|_| entered && !self.search.trim().is_empty());

        if found.is_empty() {
            ui.weak("No variation has that in its name or description.");
        }
        let list = ScrollArea::vertical()
            .id_salt(&self.search)
            .max_height(HEIGHT)
            .min_scrolled_height(HEIGHT);
        let list = list
            .auto_shrink([false, true])
            .show_rows(ui, ROW, found.len(), |ui, rows| {
                for term in &found[rows] {
                    if show_offer(ui, term, terms::can_add(xform, term)) {
                        added = Some(term);
                    }
                }
            });
        if field.gained_focus() || field.changed() {
            ui.scroll_to_rect(field.rect.union(list.inner_rect), None);
        }
        if let Some(term) = added.filter(|term| terms::can_add(xform, term)) {
            terms::add(xform, term.clone());
            self.search.clear();
        }
        if let Some(folder) = workshop.folder() {
            ui.label(
                RichText::new(format!(
                    "Each .wgsl file in {} is a variation too.",
                    folder.display()
                ))
                .weak()
                .small(),
            );
        }
    }
}

/// Says whether it was clicked.
fn show_offer(ui: &mut Ui, term: &Term, possible: bool) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width() - 10.0, ROW), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, possible, format!("Add {}", term.name()))
    });
    let (painter, visuals, variation) = (ui.painter_at(rect), ui.visuals(), term.variation());
    let hovered = possible && response.hovered();
    painter.rect_filled(
        rect,
        2.0,
        if hovered {
            visuals.widgets.inactive.weak_bg_fill
        } else {
            theme::STAGE
        },
    );
    let color = match variation.is_built_in() {
        _ if !possible => visuals.weak_text_color(),
        true => visuals.strong_text_color(),
        false => theme::COOL,
    };
    for (down, text, size, color) in [
        (1.0, term.name(), 12.5, color),
        (16.0, &variation.summary, 11.0, visuals.text_color()),
    ] {
        let mut line = eframe::egui::text::LayoutJob::simple_singleline(
            text.into(),
            FontId::proportional(size),
            color,
        );
        line.wrap = eframe::egui::text::TextWrapping::truncate_at_width(rect.width() - 10.0);
        painter.galley(rect.min + vec2(5.0, down), painter.layout_job(line), color);
    }
    if !possible {
        painter.text(
            rect.right_top() + vec2(-5.0, 2.0),
            Align2::RIGHT_TOP,
            "in use",
            FontId::proportional(11.0),
            color,
        );
    }
    response
        .on_hover_text(format!("{}\n{}", term.name(), variation.summary))
        .clicked()
}
