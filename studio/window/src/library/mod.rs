//! The Library view: the flames of a tree of folders, as thumbnails.

mod grid;
mod listing;

use std::path::{Path, PathBuf};

use eframe::egui::{Button, Frame, Key, Panel, TextEdit, Ui};
use flamewright_editor::document::OpenEntry;
use flamewright_editor::task::Task;

use self::grid::Grid;
use self::listing::Listing;
use crate::paths::{folder_dialog, typed_path};
use crate::state::AppState;
use crate::theme;
use crate::widgets::centered_message;

#[derive(Default)]
pub struct LibraryView {
    /// The text of the field for the folder. It is `None` until the view is first shown.
    folder: Option<String>,
    dialog: Option<Task<Option<PathBuf>>>,
    search: String,
    open: Option<(Listing, Grid)>,
    /// The flames that have been clicked, while they are read from their files.
    adding: Vec<Option<Task<Result<OpenEntry, String>>>>,
}

impl LibraryView {
    pub fn show(&mut self, ui: &mut Ui, state: &mut AppState) {
        let remembered = state
            .settings
            .library
            .clone()
            .filter(|_| self.folder.is_none());
        if let Some(folder) = Task::poll(&mut self.dialog).flatten().or(remembered) {
            self.open_folder(&folder, state);
        }
        if let Some((listing, _)) = &mut self.open {
            listing.update(ui.ctx(), &self.search);
        }
        let frame = Frame::NONE.fill(theme::PANEL).inner_margin(6);
        Panel::top("library")
            .frame(frame)
            .show(ui, |ui| ui.horizontal(|ui| self.toolbar(ui, state)));
        let Some((listing, grid)) = &mut self.open else {
            let text = "Choose a folder to see the flames in all its files, zips and subfolders.";
            return centered_message(ui, ui.available_rect_before_wrap(), text);
        };
        if listing.index.branches().len() > 1 {
            let tree = Panel::right("library folders")
                .frame(frame)
                .default_size(190.0);
            tree.size_range(140.0..=420.0)
                .show(ui, |ui| listing.show_tree(ui));
        }
        if let Some(text) = listing.why_empty() {
            centered_message(ui, ui.available_rect_before_wrap(), text);
        } else if let Some(item) = grid.show(ui, listing) {
            let catalog = state.variations.catalog().clone();
            let read = move || {
                item.read(&catalog)
                    .map_err(|error| format!("{}: {error}", item.file.display()))
            };
            self.adding.push(Some(Task::spawn(&state.wake, read)));
        }
    }

    /// Adds the flames that have been read since the last call to the open file.
    pub fn add_clicked_flames(&mut self, state: &mut AppState) {
        for read in self.adding.iter_mut().filter_map(Task::poll) {
            match read {
                Ok(entry) => state.document.insert(vec![entry]),
                Err(error) => state.notices.error(error),
            }
        }
        self.adding.retain(Option::is_some);
    }

    fn open_folder(&mut self, folder: &Path, state: &mut AppState) {
        self.folder = Some(folder.display().to_string());
        let Some(folder) = std::path::absolute(folder)
            .ok()
            .filter(|folder| folder.is_dir())
        else {
            return state
                .notices
                .error(format!("{} is not a folder.", folder.display()));
        };
        self.open = Some((Listing::new(&folder, state), Grid::new(state)));
        // JSON cannot hold a name that is not Unicode.
        state.settings.library = folder.to_str().map(PathBuf::from);
        state.save_settings();
    }

    fn toolbar(&mut self, ui: &mut Ui, state: &mut AppState) {
        let width = (ui.available_width() - 400.0).max(200.0) / 2.0;
        let text = self.folder.get_or_insert_default();
        let field = ui
            .add(
                TextEdit::singleline(text)
                    .hint_text("A folder of flames")
                    .desired_width(width),
            )
            .accessible_name("Library folder")
            .on_hover_text("The folder whose flames are shown. Press Enter after typing it");
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let browse = ui.add_enabled(self.dialog.is_none(), Button::new("Browse…"));
        if browse
            .on_hover_text("Choose the folder in the desktop's dialog")
            .clicked()
        {
            let start = state
                .settings
                .library
                .as_deref()
                .unwrap_or(state.last_folder());
            self.dialog = Some(folder_dialog(&state.wake, start));
        }
        let refresh = ui.add_enabled(!text.trim().is_empty(), Button::new("Refresh"));
        if refresh
            .on_hover_text("Read the folder again, to find new and changed files")
            .clicked()
            || entered
        {
            let folder = typed_path(text, "");
            self.open_folder(&folder, state);
        }
        ui.separator();
        let search =
            TextEdit::singleline(&mut self.search).hint_text("Search names, paths and variations");
        ui.add(search.desired_width(width))
            .accessible_name("Search the library")
            .on_hover_text(
                "Show the flames that have all these words in their name, path or variations",
            );
        if let Some((listing, _)) = &self.open {
            listing.show_count(ui);
        }
    }
}
