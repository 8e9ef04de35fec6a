//! The list of palettes to choose from: the presets, or those of a file that has been opened.

use std::path::{Path, PathBuf};

use eframe::egui::{
    Align2, Button, ComboBox, FontId, Rect, Role, ScrollArea, Sense, TextEdit, Ui, WidgetInfo, vec2,
};
use flamewright_editor::gradient::{self, Gradient};
use flamewright_editor::palettes::{self, normalized_name};
use flamewright_editor::task::{Task, Wake};
use flamewright_flame::{Palette, Swatch};

use crate::command::Command;
use crate::paths::file_name;
use crate::state::AppState;
use crate::textures::outline;
use crate::theme;
use crate::widgets::paint_palette;

const ROW_HEIGHT: f32 = 22.0;
const NAME_WIDTH: f32 = 112.0;

/// Each file that was read, with its palettes or why it has none.
type OpenedFiles = Vec<(PathBuf, Result<Vec<Swatch>, String>)>;

pub struct PaletteBrowser {
    /// The file whose palettes are listed, or `None` for the presets.
    file: Option<PathBuf>,
    swatches: Vec<Swatch>,
    search: String,
    /// The indices of the swatches that match the search.
    matches: Vec<usize>,
    /// flam3's own file of palettes, if it is installed.
    flam3_file: Option<PathBuf>,
    loading: Option<Task<OpenedFiles>>,
    wake: Wake,
}

fn title(file: Option<&Path>) -> String {
    file.map_or("Presets".into(), file_name)
}

fn presets() -> Vec<Swatch> {
    let swatch = |(number, (name, gradient)): (i64, (&str, Gradient))| Swatch {
        number,
        name: name.into(),
        palette: Ok(gradient.palette()),
    };
    (0..).zip(gradient::presets()).map(swatch).collect()
}

impl PaletteBrowser {
    pub fn new(wake: &Wake) -> Self {
        let swatches = presets();
        Self {
            file: None,
            matches: (0..swatches.len()).collect(),
            swatches,
            search: String::new(),
            flam3_file: Swatch::flam3s_file(),
            loading: None,
            wake: wake.clone(),
        }
    }

    /// Reads the files in the background. All of them will be remembered, and the last one listed.
    pub fn open(&mut self, paths: Vec<PathBuf>) {
        let open = |path: PathBuf| {
            let swatches = palettes::open(&path);
            (std::path::absolute(&path).unwrap_or(path), swatches)
        };
        self.loading = Some(Task::spawn(&self.wake, move || {
            paths.into_iter().map(open).collect()
        }));
    }

    /// Lists the files that have been read, and remembers them in the settings.
    pub fn take_opened(&mut self, state: &mut AppState) {
        for (path, opened) in Task::poll(&mut self.loading).into_iter().flatten() {
            let is_remembered = state.settings.palettes.contains(&path);
            match opened {
                Ok(swatches) => {
                    if !is_remembered && Some(&path) != self.flam3_file.as_ref() {
                        state.settings.remember_palettes(&path);
                        state.save_settings();
                    }
                    self.list(Some(path), swatches);
                }
                Err(reason) => {
                    state.notices.error(format!("{}: {reason}", path.display()));
                    // The file is selected all the same, so that the user can forget a file that is gone.
                    if is_remembered {
                        self.list(Some(path), Vec::new());
                    }
                }
            }
        }
    }

    fn list(&mut self, file: Option<PathBuf>, swatches: Vec<Swatch>) {
        self.search.clear();
        self.matches = (0..swatches.len()).collect();
        (self.file, self.swatches) = (file, swatches);
    }

    fn list_presets(&mut self) {
        self.loading = None;
        self.list(None, presets());
    }

    /// Returns the palette that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        current: &Palette,
        state: &mut AppState,
    ) -> Option<Palette> {
        ui.horizontal(|ui| {
            self.show_file_choice(ui, &state.settings.palettes);
            self.show_file_buttons(ui, state);
        });
        self.show_search(ui);
        if self.loading.is_some() {
            ui.weak("Reading…");
            return None;
        } else if self.matches.is_empty() {
            ui.weak("No palette in this list matches.");
            return None;
        }
        let mut clicked = None;
        let list = ScrollArea::vertical()
            .id_salt((&self.file, &self.search))
            .auto_shrink(false);
        list.show_rows(ui, ROW_HEIGHT, self.matches.len(), |ui, rows| {
            for swatch in self.matches[rows]
                .iter()
                .map(|&index| &self.swatches[index])
            {
                if show_swatch(ui, swatch, current) {
                    clicked = swatch.palette.clone().ok();
                }
            }
        });
        clicked
    }

    fn show_search(&mut self, ui: &mut Ui) {
        let hint = format!("Search {} palettes by name or number", self.swatches.len());
        let field = TextEdit::singleline(&mut self.search)
            .hint_text(hint)
            .desired_width(f32::INFINITY);
        let field = ui.add(field).accessible_name("Search palettes");
        if field
            .on_hover_text(
                "Show only the palettes that have these letters in their name, or this number",
            )
            .changed()
        {
            let words = normalized_name(&self.search);
            let number = self.search.trim().trim_start_matches('#').parse();
            let is_match = |&index: &usize| {
                let swatch = &self.swatches[index];
                let name = normalized_name(&swatch.name);
                number == Ok(swatch.number) || words.split(' ').all(|word| name.contains(word))
            };
            self.matches = (0..self.swatches.len()).filter(is_match).collect();
        }
    }

    fn show_file_choice(&mut self, ui: &mut Ui, remembered: &[PathBuf]) {
        let mut chosen = None;
        let list = ComboBox::from_id_salt("palette files")
            .width(ui.available_width() - 130.0)
            .height(400.0)
            .truncate()
            .selected_text(title(self.file.as_deref()));
        let list = list.show_ui(ui, |ui| {
            let files = self.flam3_file.iter().chain(remembered);
            for file in [None]
                .into_iter()
                .chain(files.map(|file| Some(file.as_path())))
            {
                let item = ui.selectable_label(file == self.file.as_deref(), title(file));
                let tooltip = file.map_or("The built-in palettes".into(), |file| {
                    file.display().to_string()
                });
                if item.on_hover_text(tooltip).clicked() {
                    chosen = Some(file.map(Path::to_path_buf));
                }
            }
        });
        list.response
            .accessible_name("Palette files")
            .on_hover_text("The file whose palettes are listed below");
        match chosen {
            Some(Some(file)) => self.open(vec![file]),
            Some(None) => self.list_presets(),
            None => (),
        }
    }

    fn show_file_buttons(&mut self, ui: &mut Ui, state: &mut AppState) {
        let open = ui
            .button("Open…")
            .accessible_name(Command::OpenPalettes.label());
        let tooltip = "Open a .ugr, .gradient, .map or .gpl file, flam3-palettes.xml, a flame file or a photograph";
        if open.on_hover_text(tooltip).clicked() {
            state.commands.push(Command::OpenPalettes);
        }
        let index =
            (state.settings.palettes.iter()).position(|file| Some(file) == self.file.as_ref());
        let forget = ui
            .add_enabled(index.is_some(), Button::new("Forget"))
            .on_hover_text("Take the file off this list");
        if let Some(index) = index.filter(|_| forget.clicked()) {
            state.settings.palettes.remove(index);
            state.save_settings();
            self.list_presets();
        }
    }
}

/// Shows one row of the list. Returns whether it was clicked.
fn show_swatch(ui: &mut Ui, swatch: &Swatch, current: &Palette) -> bool {
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width() - 10.0, ROW_HEIGHT),
        Sense::click(),
    );
    let rect = rect.shrink2(vec2(2.0, 1.0));
    let name = match swatch.name.as_str() {
        "" => format!("#{}", swatch.number),
        name => name.into(),
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, swatch.palette.is_ok(), &name));
    ui.painter().rect_filled(rect, 2.0, theme::BACKDROP);
    let (label, colors) = rect.split_left_right_at_x(rect.min.x + NAME_WIDTH);
    let write = |rect: Rect, text: &str, color| {
        let (start, font) = (
            rect.left_center() + vec2(5.0, 0.0),
            FontId::proportional(12.0),
        );
        let painter = ui.painter_at(rect.with_max_x(rect.max.x - 4.0));
        painter.text(start, Align2::LEFT_CENTER, text, font, color);
    };
    write(label, &name, ui.visuals().text_color());
    let mut tooltip = format!("#{} {}", swatch.number, swatch.name);
    match &swatch.palette {
        Ok(palette) => paint_palette(ui, colors, palette),
        Err(error) => {
            write(colors, &error.to_string(), theme::BAD);
            tooltip += &format!("\n{error}");
        }
    }
    let is_current = swatch.palette.as_ref() == Ok(current);
    outline(ui, rect, is_current, response.hovered());
    response.on_hover_text(tooltip).clicked()
}
