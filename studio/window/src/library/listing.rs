//! Which of the library's flames are shown: those in the selected folder that match the search.

use std::path::Path;
use std::time::Duration;

use eframe::egui::{Button, Context, ScrollArea, Ui, vec2};
use flamewright_editor::library::{Index, Scanner};

use crate::paths::file_name;
use crate::state::AppState;
use crate::theme;
use crate::widgets::sentence_list;

const ROW_HEIGHT: f32 = 20.0;
const INDENT: f32 = 10.0;
/// While the folders are being read, what has been found is shown this often.
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

pub struct Listing {
    pub index: Index,
    /// The indices of the items that are shown.
    pub matches: Vec<usize>,
    /// The index of the selected branch, and the search, that `matches` was found for.
    pub filter: (usize, String),
    /// The items before this index have been compared with the filter.
    searched: usize,
    selected: usize,
    /// The indices of the branches in the tree.
    rows: Vec<usize>,
    scanner: Option<Scanner>,
    /// A message for each file or folder that was left out.
    problems: Vec<String>,
}

impl Listing {
    pub fn new(folder: &Path, state: &AppState) -> Self {
        Self {
            index: Index::new(folder),
            matches: Vec::new(),
            filter: Default::default(),
            searched: 0,
            selected: 0,
            rows: Vec::new(),
            scanner: Some(Scanner::start(
                folder,
                state.variations.catalog(),
                &state.wake,
            )),
            problems: Vec::new(),
        }
    }

    /// Takes what the scanner has found. Only new items are searched, unless the filter has changed.
    pub fn update(&mut self, context: &Context, search: &str) {
        self.scanner
            .take_if(|scanner| !scanner.update(&mut self.index, &mut self.problems));
        if self.scanner.is_some() {
            context.request_repaint_after(REDRAW_INTERVAL);
        }
        if (self.filter.0, &*self.filter.1) != (self.selected, search) {
            (self.filter, self.searched) = ((self.selected, search.into()), 0);
            self.matches.clear();
        }
        if self.searched < self.index.items().len() {
            let items = &self.index.branches()[self.selected].items;
            self.matches.extend(
                self.index
                    .search(items.start.max(self.searched)..items.end, search),
            );
            (self.searched, self.rows) =
                (self.index.items().len(), self.index.unfolded(self.selected));
        }
    }

    /// Why no flame is shown, if none is.
    pub fn why_empty(&self) -> Option<&'static str> {
        self.matches.is_empty().then_some(match self.index.items() {
            _ if self.scanner.is_some() => "Reading the folder…",
            [] => "There is no .flame, .flam3 or .zip file with flames in this folder or below it.",
            _ => "No flame here has all these words in its name, path or variations.",
        })
    }

    pub fn show_count(&self, ui: &mut Ui) {
        let so_far = if self.scanner.is_some() {
            " so far"
        } else {
            ""
        };
        ui.label(format!(
            "{} of {}{so_far}",
            self.matches.len(),
            self.index.items().len()
        ))
        .on_hover_text("The flames that are shown, and all in the library");
        if !self.problems.is_empty() {
            let label =
                ui.colored_label(theme::ACCENT, format!("{} unreadable", self.problems.len()));
            label.on_hover_ui(|ui| {
                ui.label(
                    sentence_list(self.problems.iter().cloned(), "\n", 12).unwrap_or_default(),
                );
            });
        }
    }

    pub fn show_tree(&mut self, ui: &mut Ui) {
        let list = ScrollArea::vertical().auto_shrink(false);
        list.show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, rows| {
            for &number in &self.rows[rows] {
                let branch = &self.index.branches()[number];
                let path = self.index.root().join(&branch.path);
                ui.horizontal(|ui| {
                    ui.add_space(INDENT * branch.path.iter().count() as f32);
                    let row = Button::selectable(number == self.selected, file_name(&path))
                        .shortcut_text(branch.items.len().to_string())
                        .min_size(vec2(ui.available_width(), ROW_HEIGHT));
                    let row = ui.add(row.truncate()).accessible_name(file_name(&path));
                    if row
                        .on_hover_text(format!("Show the flames in {}", path.display()))
                        .clicked()
                    {
                        self.selected = number;
                        ui.ctx().request_repaint();
                    }
                });
            }
        });
    }
}
