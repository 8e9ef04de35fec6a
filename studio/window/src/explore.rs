//! The Explore view: a grid of random flames, of mutations of the current one, or of its crosses with another.

use std::sync::Arc;

use eframe::egui::{ComboBox, Frame, Panel, Rect, Role, Sense, Slider, Ui, WidgetInfo, vec2};
use flamewright_editor::document::OpenEntry;
use flamewright_editor::explore::{Cross, Explorer, Mutant, Mutation, Origin};
use flamewright_editor::task::Wake;
use flamewright_flame::Flame;

use crate::state::AppState;
use crate::textures::{outline, paint_placeholder};
use crate::theme;
use crate::widgets::centered_message;

const COLUMNS: usize = 4;
const ROWS: usize = 4;
/// Each kind of grid with its label and its tooltip.
const KINDS: [(Kind, &str, &str); 5] = [
    (Kind::Random, "Random", "New flames from nothing"),
    (
        Kind::Mutate(Mutation::Shape),
        "Mutate shape",
        "The current flame with its triangles rotated, scaled and moved",
    ),
    (
        Kind::Mutate(Mutation::Variations),
        "Mutate variations",
        "The current flame with other variations and parameters",
    ),
    (
        Kind::Mutate(Mutation::Color),
        "Mutate colour",
        "The current flame with other xform colours and palettes",
    ),
    (
        Kind::Cross,
        "Cross",
        "Flames with xforms and colours from both the current flame and another",
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Random,
    Mutate(Mutation),
    Cross,
}

pub struct ExploreView {
    explorer: Explorer,
    kind: Kind,
    strength: f64,
    /// The id of the entry that has been chosen for crossing with the current flame.
    partner: Option<u64>,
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
            kind: Kind::Random,
            strength: Mutant::USUAL_STRENGTH,
            partner: None,
            origin: None,
            grid_count: 0,
            added: Vec::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, state: &mut AppState) {
        let frame = Frame::NONE.fill(theme::PANEL).inner_margin(6);
        Panel::top("explore")
            .frame(frame)
            .show(ui, |ui| ui.horizontal(|ui| self.toolbar(ui, state)));
        let area = ui.available_rect_before_wrap().shrink(6.0);
        let origin = match self.wanted_origin(state) {
            Ok(origin) => origin,
            Err(reason) => return centered_message(ui, area, reason),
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

    fn toolbar(&mut self, ui: &mut Ui, state: &AppState) {
        for (kind, name, tooltip) in KINDS {
            ui.selectable_value(&mut self.kind, kind, name)
                .on_hover_text(tooltip);
        }
        ui.separator();
        if self.kind == Kind::Cross {
            self.choose_partner(ui, state);
        } else {
            let strength = Slider::new(&mut self.strength, Mutant::STRENGTHS)
                .text("Strength")
                .show_value(false);
            ui.add_enabled(self.kind != Kind::Random, strength)
                .on_hover_text("How much a mutation changes the flame");
        }
        ui.separator();
        if ui
            .button("Show others")
            .on_hover_text("Fill the grid with new flames")
            .clicked()
        {
            self.origin = None;
        }
    }

    fn choose_partner(&mut self, ui: &mut Ui, state: &AppState) {
        let snapshot = state.document.snapshot();
        let title = |index: usize| match snapshot.entries[index].name() {
            "" => format!("with flame {index}"),
            name => format!("with {name}"),
        };
        let partner = self.partner_index(state);
        self.partner = partner.map(|index| snapshot.entries[index].id);
        let list = ComboBox::from_id_salt("partner")
            .width(170.0)
            .height(420.0)
            .truncate();
        let list = list
            .selected_text(partner.map(title).unwrap_or_default())
            .show_ui(ui, |ui| {
                for index in (0..snapshot.entries.len()).filter(|&index| index != snapshot.current)
                {
                    ui.selectable_value(
                        &mut self.partner,
                        Some(snapshot.entries[index].id),
                        title(index),
                    );
                }
            });
        list.response
            .accessible_name("Second parent")
            .on_hover_text("The flame of this file to cross the current one with");
    }

    /// The index of the chosen partner, or else of the flame after the current one. It is never the current flame's.
    fn partner_index(&self, state: &AppState) -> Option<usize> {
        let snapshot = state.document.snapshot();
        let chosen = snapshot
            .entries
            .iter()
            .position(|entry| Some(entry.id) == self.partner);
        let next = (snapshot.current + 1) % snapshot.entries.len();
        chosen
            .into_iter()
            .chain([next])
            .find(|&index| index != snapshot.current)
    }

    /// What the toolbar asks for, or why that is not possible.
    fn wanted_origin(&self, state: &AppState) -> Result<Origin, &'static str> {
        let (snapshot, layer) = (state.document.snapshot(), state.edited_layer);
        let parent = |index: usize| {
            let flame = snapshot.entries[index].content.clone().ok();
            flame
                .filter(|flame| flame.check().is_ok())
                .ok_or("Only flames that render can be mutated or crossed.")
        };
        Ok(match self.kind {
            Kind::Random => Origin::Random,
            Kind::Mutate(mutation) => Origin::Mutant(Mutant {
                parent: parent(snapshot.current)?,
                layer,
                mutation,
                strength: self.strength,
            }),
            Kind::Cross => {
                let alone =
                    "Crossing takes two flames. Add another from Random or from the Library.";
                let partner = self.partner_index(state).ok_or(alone)?;
                Origin::Cross(Cross {
                    parents: [parent(snapshot.current)?, parent(partner)?],
                    layer,
                })
            }
        })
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
        let response = response.on_hover_text(format!("Add {} to the file", flame.name));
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
