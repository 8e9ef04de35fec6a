//! The list from which a variation is added to an xform. Each row has a picture of the flame with that variation.

use std::collections::BTreeSet;
use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    ComboBox, FontId, Key, Rect, Role, ScrollArea, Sense, Shape, TextEdit, Ui, Vec2, WidgetInfo,
    vec2,
};
use flamewright_editor::families::Family;
use flamewright_editor::terms;
use flamewright_flame::{Flame, Stage, Term, Xform};

use crate::state::AppState;
use crate::textures::thumbnail_key;
use crate::theme;

const PICTURE: Vec2 = vec2(66.0, 44.0);
const STAR_WIDTH: f32 = 24.0;
/// The list fills the panel's height, but is at least this high.
const LEAST_HEIGHT: f32 = 150.0;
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

/// Adds a term to the xform that is being edited, in the flame or in a copy of it.
pub type AddTerm<'a> = &'a dyn Fn(&mut Flame, Term);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Filter {
    All,
    Favorites,
    Family(Family),
}

impl Filter {
    fn title(self) -> &'static str {
        match self {
            Self::All => "All families",
            Self::Favorites => "Favourites",
            Self::Family(family) => family.title(),
        }
    }
}

pub struct VariationList {
    stage: Stage,
    filter: Filter,
    search: String,
}

impl Default for VariationList {
    fn default() -> Self {
        Self {
            stage: Stage::Sum,
            filter: Filter::All,
            search: String::new(),
        }
    }
}

impl VariationList {
    /// `xform` is a copy of the xform that `add` adds to.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        flame: &mut Flame,
        xform: &Xform,
        state: &mut AppState,
        add: AddTerm,
    ) {
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            ui.strong("Add a variation");
            for (stage, name, tooltip) in STAGES {
                ui.selectable_value(&mut self.stage, stage, name)
                    .on_hover_text(tooltip);
            }
        });
        let field = ui.horizontal(|ui| {
            self.show_filter(ui);
            let field = TextEdit::singleline(&mut self.search).hint_text("Search");
            ui.add(field.desired_width(f32::INFINITY))
                .accessible_name("Search variations")
                .on_hover_text(
                    "Search the names and descriptions of all families. Enter adds the first match",
                )
        });
        let field = field.inner;
        let found = terms::search(state.variations.catalog(), flame, self.stage, &self.search);
        let found = self.arranged(found, &state.settings.favorite_variations);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let mut chosen = found.first().filter(|_| entered && self.is_searching());
        if found.is_empty() {
            ui.weak(self.why_empty(state));
        }
        let height = (ui.available_height() - 14.0).max(LEAST_HEIGHT);
        let list = ScrollArea::vertical()
            .id_salt((&self.search, self.filter))
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true]);
        let list = list.show_rows(ui, PICTURE.y, found.len(), |ui, rows| {
            for term in &found[rows] {
                let can_add = terms::can_add(xform, term);
                let mut result = flame.clone();
                if can_add {
                    add(&mut result, term.clone());
                }
                if show_row(ui, term, can_add, result, state) {
                    chosen = Some(term);
                }
            }
        });
        if field.gained_focus() || field.changed() {
            ui.scroll_to_rect(field.rect.union(list.inner_rect), None);
        }
        if let Some(term) = chosen.filter(|term| terms::can_add(xform, term)) {
            add(flame, term.clone());
            self.search.clear();
        }
    }

    fn is_searching(&self) -> bool {
        !self.search.trim().is_empty()
    }

    fn show_filter(&mut self, ui: &mut Ui) {
        let list = ComboBox::from_id_salt("family").selected_text(self.filter.title());
        let list = list.width(132.0).height(620.0).show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let families = Family::all().map(Filter::Family);
            for filter in [Filter::All, Filter::Favorites].into_iter().chain(families) {
                if ui
                    .selectable_value(&mut self.filter, filter, filter.title())
                    .clicked()
                {
                    self.search.clear();
                }
            }
        });
        list.response
            .accessible_name("Family")
            .on_hover_text("List one family of variations, or your favourites");
    }

    /// A search covers all families, and keeps its best matches first. Otherwise favourites come first, then each family.
    fn arranged(&self, mut terms: Vec<Term>, favorites: &BTreeSet<String>) -> Vec<Term> {
        let is_favorite = |term: &Term| favorites.contains(term.variation().name);
        if !self.is_searching() {
            terms.retain(|term| match self.filter {
                Filter::All => true,
                Filter::Favorites => is_favorite(term),
                Filter::Family(family) => Family::of(term.variation()) == family,
            });
            terms.sort_by_cached_key(|term| (!is_favorite(term), Family::of(term.variation())));
        }
        terms
    }

    fn why_empty(&self, state: &AppState) -> String {
        match (self.filter, state.variations.folder()) {
            _ if self.is_searching() => "No variation has that in its name or description.".into(),
            (Filter::Favorites, _) => "Click a variation's star to have it listed here.".into(),
            (Filter::Family(Family::OWN), Some(folder)) => {
                format!("Each .wgsl file in {} is listed here.", folder.display())
            }
            _ => "No variation of this family can act at this stage.".into(),
        }
    }
}

/// Shows a variation's name, its summary and the picture of `result`. Returns whether the row was clicked.
fn show_row(ui: &mut Ui, term: &Term, can_add: bool, result: Flame, state: &mut AppState) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width() - 10.0, PICTURE.y), Sense::click());
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, can_add, format!("Add {}", term.name())));
    let (painter, visuals, variation) = (ui.painter_at(rect), ui.visuals(), term.variation());
    let is_lit = can_add && response.hovered();
    let fill = if is_lit {
        visuals.widgets.inactive.weak_bg_fill
    } else {
        theme::BACKDROP
    };
    painter.rect_filled(rect, 2.0, fill);
    let picture = Rect::from_min_size(rect.min, PICTURE);
    if ui.is_rect_visible(picture) {
        let key = thumbnail_key(ui.scope_id().with(term.name()));
        state.thumbnails.paint(ui, picture, key, &Arc::new(result));
    }
    let name_color = match variation.is_built_in() {
        _ if !can_add => visuals.weak_text_color(),
        true => visuals.strong_text_color(),
        false => theme::COOL,
    };
    let name = format!("{}{}", term.name(), if can_add { "" } else { " (in use)" });
    for (y, text, size, color, lines) in [
        (1.0, &name, 12.5, name_color, 1),
        (
            16.0,
            &variation.summary.replace('`', ""),
            11.0,
            visuals.text_color(),
            2,
        ),
    ] {
        let mut job = LayoutJob::simple_singleline(text.clone(), FontId::proportional(size), color);
        let max_width = rect.width() - PICTURE.x - STAR_WIDTH - 6.0;
        job.wrap = TextWrapping {
            max_width,
            max_rows: lines,
            ..Default::default()
        };
        painter.galley(
            picture.right_top() + vec2(6.0, y),
            painter.layout_job(job),
            color,
        );
    }
    show_star(
        ui,
        rect.with_min_x(rect.max.x - STAR_WIDTH),
        variation.name,
        state,
    );
    let family = Family::of(variation).title();
    response
        .on_hover_text(format!("{} ({family})\n{}", term.name(), variation.summary))
        .clicked()
}

fn show_star(ui: &Ui, rect: Rect, name: &str, state: &mut AppState) {
    let favorites = &mut state.settings.favorite_variations;
    let is_favorite = favorites.contains(name);
    let star = ui.interact(rect, ui.scope_id().with(("star", name)), Sense::click());
    star.widget_info(|| {
        WidgetInfo::selected(
            Role::CheckBox,
            true,
            is_favorite,
            format!("Favourite {name}"),
        )
    });
    let is_lit = is_favorite || star.hovered();
    let color = if is_lit {
        theme::ACCENT
    } else {
        ui.visuals().weak_text_color()
    };
    // The star is painted, because the font has none.
    let outline = Vec::from_iter((0..10).map(|corner| {
        let radius = if corner % 2 == 0 { 7.0 } else { 3.0 };
        rect.center() + radius * Vec2::angled((36.0 * corner as f32 - 90.0).to_radians())
    }));
    if is_favorite {
        for corner in 0..10 {
            let slice = vec![rect.center(), outline[corner], outline[(corner + 1) % 10]];
            ui.painter()
                .add(Shape::convex_polygon(slice, color, (0.5, color)));
        }
    }
    ui.painter().add(Shape::closed_line(outline, (1.0, color)));
    if star.on_hover_text("Favourites are listed first").clicked() {
        if !favorites.remove(name) {
            favorites.insert(name.into());
        }
        state.save_settings();
    }
}
