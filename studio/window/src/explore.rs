//! The Explore view: a grid of random flames, or of mutations of the current one.

use std::sync::Arc;

use eframe::egui::{Frame, Panel, Rect, Role, Sense, Slider, Ui, WidgetInfo, vec2};
use flamewright_editor::document::OpenEntry;
use flamewright_editor::explore::{Explorer, Mutant, Mutation, Origin};
use flamewright_editor::task::Wake;
use flamewright_flame::Flame;

use crate::state::AppState;
use crate::textures::{outline, paint_placeholder};
use crate::theme;
use crate::widgets::centered_message;

const COLUMNS: usize = 4;
const ROWS: usize = 4;
const KINDS: [(&str, Option<Mutation>); 4] = [
    ("Random", None),
    ("Mutate shape", Some(Mutation::Shape)),
    ("Mutate variations", Some(Mutation::Variations)),
    ("Mutate colour", Some(Mutation::Color)),
];

pub struct ExploreView {
    explorer: Explorer,
    /// `None` asks for random flames.
    mutation: Option<Mutation>,
    strength: f64,
    /// What the grid on screen was generated from. `None` asks for a new grid.
    origin: Option<Origin>,
    /// The number of grids so far, which gives each grid's thumbnails keys of their own.
    grid_count: u64,
    /// The indices in the grid of the flames that have been added to the document.
    added: Vec<usize>,
}

impl ExploreView {
    pub fn new(wake: &Wake) -> Self {
        Self {
            explorer: Explorer::new(wake),
            mutation: None,
            strength: 0.35,
            origin: None,
            grid_count: 0,
            added: Vec::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, state: &mut AppState) {
        let frame = Frame::NONE.fill(theme::PANEL).inner_margin(6);
        Panel::top("explore")
            .frame(frame)
            .show(ui, |ui| ui.horizontal(|ui| self.toolbar(ui)));
        let area = ui.available_rect_before_wrap().shrink(6.0);
        let Some(origin) = self.wanted_origin(state) else {
            return centered_message(ui, area, "Only a flame that renders can be mutated.");
        };
        // While the strength is being dragged, the grid stays as it is.
        if self.origin.as_ref() != Some(&origin) && !ui.input(|input| input.pointer.any_down()) {
            self.explorer.start(origin.clone(), COLUMNS * ROWS);
            self.origin = Some(origin);
            self.grid_count += 1;
            self.added.clear();
        }
        let generated = self.explorer.generated();
        let size = area.size() / vec2(COLUMNS as f32, ROWS as f32);
        for index in 0..COLUMNS * ROWS {
            let offset = size * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let rect = Rect::from_min_size(area.min + offset, size).shrink(4.0);
            match generated.get(index) {
                Some(Ok(flame)) => self.show_flame(ui, state, rect, index, flame),
                other => {
                    paint_placeholder(ui, rect, other.map_or("", |_| "no visible flame was found"));
                    outline(ui, rect, false, false);
                }
            }
        }
    }

    fn toolbar(&mut self, ui: &mut Ui) {
        for (name, mutation) in KINDS {
            ui.selectable_value(&mut self.mutation, mutation, name);
        }
        ui.separator();
        let strength = Slider::new(&mut self.strength, 0.05..=1.0)
            .text("Strength")
            .show_value(false);
        ui.add_enabled(self.mutation.is_some(), strength)
            .on_hover_text("How much a mutation changes the flame");
        ui.separator();
        if ui
            .button("Show others")
            .on_hover_text("Fill the grid with new flames")
            .clicked()
        {
            self.origin = None;
        }
    }

    /// What the toolbar asks for, or `None` if that is a mutation of a flame that cannot be rendered.
    fn wanted_origin(&self, state: &AppState) -> Option<Origin> {
        let Some(mutation) = self.mutation else {
            return Some(Origin::Random);
        };
        let parent = state
            .document
            .flame()
            .filter(|flame| flame.check().is_ok())?;
        Some(Origin::Mutant(Mutant {
            parent: parent.clone(),
            layer: state.edited_layer,
            mutation,
            strength: self.strength,
        }))
    }

    fn show_flame(
        &mut self,
        ui: &Ui,
        state: &mut AppState,
        rect: Rect,
        index: usize,
        flame: &Arc<Flame>,
    ) {
        // The document's entries have keys that count up from 1, so these count down from the top.
        let key = u64::MAX - self.grid_count * (COLUMNS * ROWS) as u64 - index as u64;
        state.thumbnails.paint(ui, rect, key, flame);
        let response = ui.interact(rect, ui.scope_id().with(index), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("Add flame {}", index + 1))
        });
        let is_added = self.added.contains(&index);
        outline(ui, rect, is_added, response.hovered());
        if response.clicked() && !is_added {
            self.added.push(index);
            state
                .document
                .insert(vec![OpenEntry::new(Flame::clone(flame))]);
            ui.ctx().request_repaint();
        }
    }
}
