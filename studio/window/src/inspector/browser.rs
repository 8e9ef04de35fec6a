//! Palettes to choose from: the presets, and those of the files that have been opened.

use std::path::{Path, PathBuf};

use eframe::egui::{
    Align2, Button, ComboBox, FontId, Role, ScrollArea, Sense, TextEdit, Ui, WidgetInfo, vec2,
};
use flamewright_editor::gradient;
use flamewright_editor::palettes::{self, folded};
use flamewright_editor::settings::Settings;
use flamewright_editor::task::{Task, Wake};
use flamewright_flame::{Palette, Swatch};

use crate::notices::Notices;
use crate::textures::outline;
use crate::theme;
use crate::widgets::paint_palette;

const ROW: f32 = 22.0;
const NAME_WIDTH: f32 = 112.0;

type Opened = Vec<(PathBuf, Result<Vec<Swatch>, String>)>;

/// What the browser needs the window to do.
pub enum Wish {
    ChooseFile,
    SaveSettings,
}

pub struct Browser {
    /// None for the presets.
    file: Option<PathBuf>,
    swatches: Vec<Swatch>,
    search: String,
    /// The indices of the swatches that the search leaves.
    found: Vec<usize>,
    /// The files to choose among, as the settings have them.
    files: Vec<PathBuf>,
    flam3s: Option<PathBuf>,
    forgotten: Option<PathBuf>,
    wants_file: bool,
    loading: Option<Task<Opened>>,
    wake: Wake,
}

fn file_name(file: Option<&Path>) -> String {
    file.map_or("Presets".into(), |file| {
        file.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    })
}

fn presets() -> Vec<Swatch> {
    let swatch = |(number, (name, stops)): (i64, (&str, gradient::Gradient))| Swatch {
        number,
        name: name.into(),
        palette: Ok(stops.palette()),
    };
    (0..).zip(gradient::presets()).map(swatch).collect()
}

impl Browser {
    pub fn new(settings: &Settings, wake: &Wake) -> Self {
        let swatches = presets();
        Self {
            file: None,
            found: (0..swatches.len()).collect(),
            swatches,
            search: String::new(),
            files: settings.palettes.clone(),
            flam3s: Swatch::flam3s_file(),
            forgotten: None,
            wants_file: false,
            loading: None,
            wake: wake.clone(),
        }
    }

    /// Reads the files in the background. All are remembered, and the last is shown.
    pub fn open(&mut self, paths: Vec<PathBuf>) {
        let open = |path: PathBuf| {
            (
                std::path::absolute(&path).unwrap_or(path.clone()),
                palettes::open(&path),
            )
        };
        self.loading = Some(Task::spawn(&self.wake, move || {
            paths.into_iter().map(open).collect()
        }));
    }

    /// Takes in what has been read, and keeps the list of files in step with the settings.
    pub fn exchange(&mut self, settings: &mut Settings, notices: &mut Notices) -> Option<Wish> {
        for (path, opened) in Task::poll(&mut self.loading).into_iter().flatten() {
            match opened {
                Ok(swatches) => {
                    if !settings.palettes.contains(&path) && Some(&path) != self.flam3s.as_ref() {
                        settings.remember_palettes(&path);
                    }
                    self.lay_out(Some(path), swatches);
                }
                Err(why) => {
                    notices.problem(format!("{}: {why}", path.display()));
                    // It stays chosen, so that a file that is gone can be forgotten.
                    if settings.palettes.contains(&path) {
                        self.lay_out(Some(path), Vec::new());
                    }
                }
            }
            (self.wake)();
        }
        if let Some(forgotten) = self.forgotten.take() {
            settings.palettes.retain(|path| *path != forgotten);
        }
        if self.files != settings.palettes {
            self.files.clone_from(&settings.palettes);
            return Some(Wish::SaveSettings);
        }
        std::mem::take(&mut self.wants_file).then_some(Wish::ChooseFile)
    }

    fn lay_out(&mut self, file: Option<PathBuf>, swatches: Vec<Swatch>) {
        self.search.clear();
        (self.file, self.found, self.swatches) = (file, (0..swatches.len()).collect(), swatches);
    }

    /// Gives the palette that was clicked.
    pub fn show(&mut self, ui: &mut Ui, current: &Palette) -> Option<Palette> {
        ui.horizontal(|ui| self.show_files(ui));
        let hint = format!("Search {} by name or number", self.swatches.len());
        let field = TextEdit::singleline(&mut self.search)
            .hint_text(hint)
            .desired_width(f32::INFINITY);
        if ui.add(field).accessible_name("Search palettes").changed() {
            let (wanted, number) = (
                folded(&self.search),
                self.search.trim().trim_start_matches('#').parse(),
            );
            let matches = |swatch: &Swatch| {
                let name = folded(&swatch.name);
                number == Ok(swatch.number) || wanted.split(' ').all(|word| name.contains(word))
            };
            self.found = (0..self.swatches.len())
                .filter(|&index| matches(&self.swatches[index]))
                .collect();
        }
        if self.loading.is_some() || self.found.is_empty() {
            ui.weak(if self.loading.is_some() {
                "Reading…"
            } else {
                "There is no such palette here."
            });
            return None;
        }
        let mut clicked = None;
        let list = ScrollArea::vertical()
            .id_salt((&self.file, &self.search))
            .auto_shrink(false);
        list.show_rows(ui, ROW, self.found.len(), |ui, rows| {
            for swatch in self.found[rows].iter().map(|&index| &self.swatches[index]) {
                if show_swatch(ui, swatch, current) {
                    clicked = swatch.palette.clone().ok();
                }
            }
        });
        clicked
    }

    fn show_files(&mut self, ui: &mut Ui) {
        let mut chosen = None;
        let list = ComboBox::from_id_salt("palette files")
            .width(ui.available_width() - 130.0)
            .height(400.0)
            .truncate();
        let list = list
            .selected_text(file_name(self.file.as_deref()))
            .show_ui(ui, |ui| {
                for file in [None]
                    .into_iter()
                    .chain(self.flam3s.iter().chain(&self.files).map(Some))
                {
                    let item = ui.selectable_label(
                        file == self.file.as_ref(),
                        file_name(file.map(PathBuf::as_path)),
                    );
                    let place = file.map_or("Built in".into(), |file| file.display().to_string());
                    if item.on_hover_text(place).clicked() {
                        chosen = Some(file.cloned());
                    }
                }
            });
        list.response.accessible_name("Palette files");
        let about = "A .ugr, .gradient, .map, flam3-palettes.xml, flame file or photograph";
        self.wants_file |= ui
            .button("Open…")
            .accessible_name("Open palettes")
            .on_hover_text(about)
            .clicked();
        let remembered = self
            .file
            .as_ref()
            .is_some_and(|file| self.files.contains(file));
        if ui
            .add_enabled(remembered, Button::new("Forget"))
            .on_hover_text("Take the file off this list")
            .clicked()
        {
            (self.forgotten, chosen) = (self.file.clone(), Some(None));
        }
        match chosen {
            Some(Some(file)) => self.open(vec![file]),
            Some(None) => {
                self.loading = None;
                self.lay_out(None, presets());
            }
            None => (),
        }
    }
}

/// Says whether it was clicked.
fn show_swatch(ui: &mut Ui, swatch: &Swatch, current: &Palette) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width() - 10.0, ROW), Sense::click());
    let rect = rect.shrink2(vec2(2.0, 1.0));
    let name = if swatch.name.is_empty() {
        format!("#{}", swatch.number)
    } else {
        swatch.name.clone()
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, swatch.palette.is_ok(), &name));
    ui.painter().rect_filled(rect, 2.0, theme::STAGE);
    let (label, colors) = rect.split_left_right_at_x(rect.min.x + NAME_WIDTH);
    let write = |room: eframe::egui::Rect, text: &str, color| {
        let place = room.left_center() + vec2(5.0, 0.0);
        let painter = ui.painter_at(room.with_max_x(room.max.x - 4.0));
        painter.text(
            place,
            Align2::LEFT_CENTER,
            text,
            FontId::proportional(12.0),
            color,
        );
    };
    write(label, &name, ui.visuals().text_color());
    let mut about = format!("#{} {}", swatch.number, swatch.name);
    match &swatch.palette {
        Ok(palette) => paint_palette(ui, colors, palette),
        Err(error) => {
            write(colors, &error.to_string(), theme::BAD);
            about += &format!("\n{error}");
        }
    }
    outline(
        ui,
        rect,
        swatch.palette.as_ref() == Ok(current),
        response.hovered(),
    );
    response.on_hover_text(about).clicked()
}
