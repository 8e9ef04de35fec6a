//! The file's flames as a column of thumbnails. Only those in view are laid out and rendered.

use eframe::egui::{
    self, Align, Button, Key, Label, Rect, Role, ScrollArea, Sense, TextEdit, Ui, WidgetInfo, vec2,
};
use flamewright_editor::album::Album;

use crate::commands::Command::*;
use crate::studio::Studio;
use crate::textures::{outline, paint_blank};
use crate::theme;

const PICTURE: egui::Vec2 = vec2(129.0, 86.0);
const ROW: f32 = 114.0;

#[derive(Default)]
pub struct Strip {
    /// The page that is being renamed, its name so far, and whether its field has been shown.
    renaming: Option<(u64, String, bool)>,
    /// The current page and its place when the strip last scrolled to it.
    followed: (u64, usize),
}

/// The index of the page that is being dragged.
struct Dragged(usize);

impl Strip {
    pub fn rename(&mut self, album: &Album) {
        self.renaming = Some((album.page().id, album.page().name().into(), false));
        self.followed = Default::default();
    }
}

impl Studio {
    pub(crate) fn show_strip(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 5.0;
            for (text, command) in [("New", NewFlame), ("Copy", Duplicate), ("Delete", Delete)] {
                let name = command.describe().0;
                if ui
                    .add_enabled(self.can(command), Button::new(text))
                    .accessible_name(name)
                    .on_hover_text(name)
                    .clicked()
                {
                    self.run(ui.ctx(), command);
                }
            }
        });
        ScrollArea::vertical()
            .auto_shrink(false)
            .show_viewport(ui, |ui, viewport| {
                let (count, top) = (
                    self.album.now().pages.len(),
                    ui.max_rect().min + vec2(3.0, 4.0),
                );
                ui.set_height(ROW * count as f32);
                let room = |index: usize| {
                    Rect::from_min_size(top + vec2(0.0, ROW * index as f32), PICTURE)
                };
                let current = (self.album.page().id, self.album.now().current);
                if std::mem::replace(&mut self.strip.followed, current) != current {
                    ui.scroll_to_rect(room(current.1).expand2(vec2(0.0, ROW - PICTURE.y)), None);
                }
                for index in (viewport.min.y / ROW) as usize..=(viewport.max.y / ROW) as usize {
                    // A row's menu may have deleted one.
                    if index < self.album.now().pages.len() {
                        self.show_page(ui, index, room(index));
                    }
                }
            });
    }

    fn show_page(&mut self, ui: &mut Ui, index: usize, room: Rect) {
        let page = self.album.now().pages[index].clone();
        let chosen = index == self.album.now().current;
        let name = if page.name().is_empty() {
            format!("flame {index}")
        } else {
            page.name().into()
        };
        let whole = room.with_max_y(room.min.y + ROW - 4.0);
        let response = ui.interact(whole, ui.scope_id().with(page.id), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, &name));
        match &page.content {
            Ok(flame) => self.miniatures.paint(ui, room, page.id, flame),
            Err(_) => paint_blank(ui, room, "cannot be read"),
        }
        outline(ui, room, chosen, response.hovered());

        let caption = Rect::from_min_size(
            room.left_bottom() + vec2(0.0, 3.0),
            vec2(room.width(), 19.0),
        );
        let mut below = ui.new_child(
            egui::UiBuilder::new()
                .max_rect(caption)
                .layout(egui::Layout::left_to_right(Align::Center)),
        );
        if let Some((_, text, shown)) = self
            .strip
            .renaming
            .as_mut()
            .filter(|renaming| renaming.0 == page.id && chosen)
        {
            let mut field = TextEdit::singleline(text)
                .id(egui::Id::unique("name"))
                .show(&mut below);
            let response = field.response.response.accessible_name("Name");
            if !std::mem::replace(shown, true) {
                response.request_focus();
                field
                    .state
                    .cursor
                    .set_char_range(Some(egui::text::CCursorRange::select_all(&field.galley)));
                field.state.store(ui.ctx(), response.id);
            } else if !response.has_focus() {
                if !ui.input(|input| input.key_pressed(Key::Escape)) {
                    self.album.edit(|flame| flame.name.clone_from(text));
                }
                self.strip.renaming = None;
            }
        } else {
            let text = egui::RichText::new(&name).size(12.0);
            below.add(Label::new(if chosen { text.strong() } else { text }).truncate());
        }

        if response.clicked() || response.secondary_clicked() {
            self.album.select(index);
        }
        if response.double_clicked() {
            self.run(ui.ctx(), Rename);
        }
        response.context_menu(|ui| {
            self.items(
                ui,
                &[&[Rename, Duplicate, Copy, Delete], &[MoveUp, MoveDown]],
            )
        });
        response.dnd_set_drag_payload(Dragged(index));
        if let Some(from) = response
            .dnd_hover_payload::<Dragged>()
            .map(|dragged| dragged.0)
            .filter(|&from| from != index)
        {
            ui.painter().hline(
                room.x_range(),
                if from < index {
                    whole.max.y
                } else {
                    whole.min.y - 3.0
                },
                (2.0, theme::ACCENT),
            );
        }
        if let Some(dragged) = response.dnd_release_payload::<Dragged>() {
            self.album.reorder(dragged.0, index);
        }
    }
}
