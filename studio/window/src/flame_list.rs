//! The open file's flames as a column of thumbnails. Only those in view are laid out and rendered.

use eframe::egui::text::CCursorRange;
use eframe::egui::{
    Align, Id, Key, Label, Layout, Rect, Response, RichText, Role, ScrollArea, Sense, TextEdit, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};
use flamewright_editor::document::OpenDocument;

use crate::command::Command::{self, *};
use crate::state::AppState;
use crate::textures::{outline, paint_placeholder};
use crate::widgets::named_button;
use crate::{menu, theme};

const THUMBNAIL: Vec2 = vec2(129.0, 86.0);
const ROW_HEIGHT: f32 = 114.0;
const CONTEXT_MENU: &[&[Command]] = &[&[Rename, Duplicate, Copy, Delete], &[MoveUp, MoveDown]];

/// A name that is being typed.
struct Renaming {
    entry_id: u64,
    text: String,
    has_been_focused: bool,
}

/// The index of the flame whose thumbnail is being dragged.
struct DraggedFlame(usize);

#[derive(Default)]
pub struct FlameList {
    renaming: Option<Renaming>,
    /// The id and the index of the entry that the list last scrolled to.
    scrolled_to: Option<(u64, usize)>,
}

impl FlameList {
    pub fn start_renaming(&mut self, document: &OpenDocument) {
        let entry = document.current_entry();
        self.renaming = Some(Renaming {
            entry_id: entry.id,
            text: entry.name().into(),
            has_been_focused: false,
        });
        self.scrolled_to = None;
    }

    pub fn show(&mut self, ui: &mut Ui, state: &mut AppState) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 5.0;
            for (text, command) in [("Add", NewFlame), ("Copy", Duplicate), ("Delete", Delete)] {
                if named_button(ui, text, command.label(), state.can(command)) {
                    state.commands.push(command);
                }
            }
        });
        ScrollArea::vertical()
            .auto_shrink(false)
            .show_viewport(ui, |ui, viewport| {
                let (count, top) = (state.document.snapshot().entries.len(), ui.max_rect().min);
                ui.set_height(ROW_HEIGHT * count as f32);
                let thumbnail = |index: usize| {
                    Rect::from_min_size(top + vec2(3.0, 4.0 + ROW_HEIGHT * index as f32), THUMBNAIL)
                };
                let current = (
                    state.document.current_entry().id,
                    state.document.snapshot().current,
                );
                if self.scrolled_to.replace(current) != Some(current) {
                    let margin = vec2(0.0, ROW_HEIGHT - THUMBNAIL.y);
                    ui.scroll_to_rect(thumbnail(current.1).expand2(margin), None);
                }
                let [first, last] =
                    [viewport.min.y, viewport.max.y].map(|y| (y / ROW_HEIGHT) as usize);
                for index in first..count.min(last + 1) {
                    self.show_row(ui, state, index, thumbnail(index));
                }
            });
    }

    fn show_row(&mut self, ui: &mut Ui, state: &mut AppState, index: usize, thumbnail: Rect) {
        let entry = state.document.snapshot().entries[index].clone();
        let selected = index == state.document.snapshot().current;
        let name = match entry.name() {
            "" => format!("flame {index}"),
            name => name.into(),
        };
        let row = thumbnail.with_max_y(thumbnail.min.y + ROW_HEIGHT - 4.0);
        let response = ui.interact(row, ui.scope_id().with(entry.id), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, &name));
        match &entry.content {
            Ok(flame) => state.thumbnails.paint(ui, thumbnail, entry.id, flame),
            Err(_) => paint_placeholder(ui, thumbnail, "cannot be read"),
        }
        outline(ui, thumbnail, selected, response.hovered());

        let caption = Rect::from_min_size(
            thumbnail.left_bottom() + vec2(0.0, 3.0),
            vec2(THUMBNAIL.x, 19.0),
        );
        let layout = Layout::left_to_right(Align::Center);
        let mut caption = ui.new_child(UiBuilder::new().max_rect(caption).layout(layout));
        if let Some(renaming) = self
            .renaming
            .take_if(|renaming| selected && renaming.entry_id == entry.id)
        {
            self.renaming = renaming.show(&mut caption, &mut state.document);
        } else {
            let text = RichText::new(&name).size(12.0);
            caption.add(Label::new(if selected { text.strong() } else { text }).truncate());
        }

        if response.clicked() || response.secondary_clicked() {
            state.document.select(index);
        }
        if response.double_clicked() {
            state.commands.push(Rename);
        }
        let response = response.on_hover_text(format!(
            "{name}\nDouble-click to rename, drag to reorder, right-click for more"
        ));
        response.context_menu(|ui| menu::items(ui, state, CONTEXT_MENU));
        reorder_by_dragging(ui, &response, index, &mut state.document);
    }
}

impl Renaming {
    /// Shows the field, and renames the current flame when the field is left. Returns itself while typing goes on.
    fn show(mut self, ui: &mut Ui, document: &mut OpenDocument) -> Option<Self> {
        let mut field = TextEdit::singleline(&mut self.text)
            .id(Id::unique("name"))
            .show(ui);
        let response = field.response.response.accessible_name("Name");
        if !std::mem::replace(&mut self.has_been_focused, true) {
            response.request_focus();
            let all = CCursorRange::select_all(&field.galley);
            field.state.cursor.set_char_range(Some(all));
            field.state.store(ui.ctx(), response.id);
        } else if !response.has_focus() {
            if !ui.input(|input| input.key_pressed(Key::Escape)) {
                document.edit(|flame| flame.name = self.text);
            }
            return None;
        }
        Some(self)
    }
}

/// Lets the row at `index` be dragged, and another row be dropped on it.
fn reorder_by_dragging(ui: &Ui, row: &Response, index: usize, document: &mut OpenDocument) {
    row.dnd_set_drag_payload(DraggedFlame(index));
    if let Some(dragged) = row
        .dnd_hover_payload::<DraggedFlame>()
        .filter(|dragged| dragged.0 != index)
    {
        let y = if dragged.0 < index {
            row.rect.max.y
        } else {
            row.rect.min.y - 3.0
        };
        ui.painter()
            .hline(row.rect.x_range(), y, (2.0, theme::ACCENT));
    }
    if let Some(dragged) = row.dnd_release_payload::<DraggedFlame>() {
        document.reorder(dragged.0, index);
    }
}
