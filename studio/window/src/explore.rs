//! A grid of random flames, or of mutations of the current one.

use std::sync::Arc;

use eframe::egui::{Frame, Panel, Rect, Role, Sense, Slider, Ui, WidgetInfo, vec2};
use flamewright_editor::album::Page;
use flamewright_editor::explore::{Explorer, Mutation, Origin};
use flamewright_editor::task::Wake;
use flamewright_flame::Flame;

use crate::canvas::say;
use crate::studio::Studio;
use crate::textures::{outline, paint_blank};
use crate::theme;

const COLUMNS: usize = 4;
const ROWS: usize = 4;
const KINDS: [(&str, Option<Mutation>); 4] = [
    ("Random", None),
    ("Mutate shape", Some(Mutation::Shape)),
    ("Mutate variations", Some(Mutation::Variations)),
    ("Mutate colour", Some(Mutation::Color)),
];

pub struct Explore {
    explorer: Explorer,
    mutation: Option<Mutation>,
    strength: f64,
    /// What the grid was made for: nothing more for random flames, else the parent, the mutation and its strength.
    made_for: Option<Option<(Arc<Flame>, Mutation, f64)>>,
    /// Counts the grids, which gives their thumbnails keys of their own.
    grids: u64,
    adopted: Vec<usize>,
}

impl Explore {
    pub fn new(wake: &Wake) -> Self {
        Self {
            explorer: Explorer::new(wake),
            mutation: None,
            strength: 0.35,
            made_for: None,
            grids: 0,
            adopted: Vec::new(),
        }
    }

    fn toolbar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            KINDS.into_iter().for_each(|(name, mutation)| {
                drop(ui.selectable_value(&mut self.mutation, mutation, name))
            });
            ui.separator();
            let strength = Slider::new(&mut self.strength, 0.05..=1.0)
                .text("Strength")
                .show_value(false);
            ui.add_enabled(self.mutation.is_some(), strength);
            ui.separator();
            if ui.button("Roll again").clicked() {
                self.made_for = None;
            }
        });
    }
}

impl Studio {
    pub(crate) fn show_explore(&mut self, ui: &mut Ui) {
        let explore = &mut self.explore;
        Panel::top("explore")
            .frame(Frame::NONE.fill(theme::PANEL).inner_margin(6))
            .show(ui, |ui| explore.toolbar(ui));
        let stage = ui.available_rect_before_wrap().shrink(6.0);
        let parent = self.album.flame().filter(|flame| flame.check().is_ok());
        if explore.mutation.is_some() && parent.is_none() {
            return say(ui, stage, "Only a flame that renders can be mutated.");
        }
        let wanted = explore
            .mutation
            .zip(parent)
            .map(|(mutation, parent)| (parent.clone(), mutation, explore.strength));
        if explore.made_for.as_ref() != Some(&wanted) && !ui.input(|input| input.pointer.any_down())
        {
            let mutant = |(parent, mutation, strength)| Origin::Mutant {
                parent,
                mutation,
                strength,
            };
            explore.explorer.start(
                wanted.clone().map_or(Origin::Random, mutant),
                COLUMNS * ROWS,
            );
            (explore.made_for, explore.grids, explore.adopted) =
                (Some(wanted), explore.grids + 1, Vec::new());
        }

        let (made, cell) = (
            explore.explorer.made(),
            stage.size() / vec2(COLUMNS as f32, ROWS as f32),
        );
        for index in 0..COLUMNS * ROWS {
            let room = Rect::from_min_size(
                stage.min + cell * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32),
                cell,
            )
            .shrink(4.0);
            let Some(Ok(flame)) = made.get(index) else {
                paint_blank(ui, room, if index < made.len() { "fell apart" } else { "" });
                outline(ui, room, false, false);
                continue;
            };
            // Pages count their keys up from 1, and these count down from the top.
            self.miniatures.paint(
                ui,
                room,
                u64::MAX - explore.grids * (COLUMNS * ROWS) as u64 - index as u64,
                flame,
            );
            let response = ui.interact(room, ui.scope_id().with(index), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, format!("Adopt {}", index + 1))
            });
            outline(
                ui,
                room,
                explore.adopted.contains(&index),
                response.hovered(),
            );
            if response.clicked() && !explore.adopted.contains(&index) {
                explore.adopted.push(index);
                self.album.insert(vec![Page::new(Flame::clone(flame))]);
                ui.ctx().request_repaint();
            }
        }
    }
}
