//! The dialog that exports a film.

use std::ops::{ControlFlow, RangeInclusive};
use std::path::{Path, PathBuf};

use eframe::egui::{Context, DragValue, Ui};
use flamewright_editor::camera;
use flamewright_editor::export::Export;
use flamewright_editor::timeline::Timeline;
use flamewright_flame::{Dive, Film, Flame, Plan};
use flamewright_output::Destination;
use flamewright_output::film::{FilmExport, FilmSettings, Rate, Target, sound};
use flamewright_output::words::time;

use super::form::{self, Choice, PathRow};
use super::size::ExportSize;
use crate::banner::missing_sentence;
use crate::paths::free_path;
use crate::question::{AllowedWrite, PendingWrite};
use crate::state::AppState;
use crate::theme;
use crate::widgets::{device_name, row};

/// Each format with its extension and its tooltip. Frames go to a folder, which has none.
const FORMATS: [(&str, &str, &str); 5] = [
    ("H.264", "mp4", "A small video that plays everywhere"),
    ("ProRes", "mov", "A large video for editing"),
    ("VP9", "webm", "A small video for the web"),
    ("GIF", "gif", "A short loop with few colours"),
    ("PNG frames", "", "A folder with a picture for each frame"),
];

pub struct FilmDialog {
    flames: Vec<Flame>,
    /// The sentence that names what the flames use and flamewright lacks.
    missing: Option<String>,
    plan: Plan,
    /// If the film is a dive, it starts from the only flame's view.
    dive: Option<Dive>,
    rate: Rate,
    frames: RangeInclusive<i64>,
    /// The flame whose size, quality and supersample the whole film has.
    first_flame: Flame,
    size: ExportSize,
    transparent: bool,
    path: PathRow,
    pending: PendingWrite<FilmExport>,
}

impl FilmDialog {
    /// Returns `None` if the timeline has no film.
    pub fn new(timeline: &Timeline, state: &AppState) -> Option<Self> {
        let (film, flames) = (
            timeline.film().ok()?,
            timeline.flames(&state.document).ok()?,
        );
        Some(Self::of_film(film, flames, state))
    }

    /// A dive from the whole flame into its present view. Returns `None`, with a notice, if that shows all of it.
    pub fn of_dive(state: &mut AppState) -> Option<Self> {
        let deep = state.document.flame()?.clone();
        let mut whole = Flame::clone(&deep);
        camera::fit_without_zoom(&mut whole).ok()?;
        let dive = Dive::between(&whole, &deep, deep.film.fps);
        let Ok(film) = Film::diving(whole.clone(), dive) else {
            state
                .notices
                .info("Zoom in first. The film dives from the whole flame into the view.");
            return None;
        };
        Some(Self::of_film(&film, vec![whole], state))
    }

    fn of_film(film: &Film, flames: Vec<Flame>, state: &AppState) -> Self {
        let file_stem = state.document.file().and_then(Path::file_stem);
        let name = match &flames[..] {
            [only] => only.name.as_str().into(),
            _ => file_stem.unwrap_or("film".as_ref()).to_string_lossy(),
        };
        Self {
            missing: missing_sentence(&flames),
            plan: film.plan(),
            dive: film.dive().cloned(),
            rate: Rate(film.setup().fps),
            frames: film.frames(),
            first_flame: film.format().clone(),
            size: ExportSize::of(film.format()).with_choices(state.settings.film_export),
            transparent: false,
            path: PathRow::new(&free_path(state.export_folder(), &name, "mp4")),
            pending: PendingWrite::default(),
            flames,
        }
    }

    /// Breaks when the dialog should close.
    pub fn show(&mut self, context: &Context, state: &mut AppState) -> ControlFlow<()> {
        let choice = form::show_dialog(context, "Export a film", |ui| {
            self.show_controls(ui, state);
            ui.separator();
            self.show_cost(ui, state);
            self.show_target(ui)
        });
        match choice {
            Some(Choice::Cancel) => return ControlFlow::Break(()),
            Some(Choice::Export) => match self.export(state) {
                Ok(export) => {
                    let check = export.check();
                    self.pending.submit(export, check);
                }
                Err(reason) => state
                    .notices
                    .error(format!("The film cannot be exported: {reason}.")),
            },
            None => (),
        }
        let Some(AllowedWrite { mut write, forced }) = self.pending.poll(context) else {
            return ControlFlow::Continue(());
        };
        write.overwrite.force = forced;
        state.settings.film_export = self.size.choices();
        state.save_settings();
        state.exports.add(Export::Film(write.into()));
        ControlFlow::Break(())
    }

    fn show_controls(&mut self, ui: &mut Ui, state: &mut AppState) {
        self.size.show(ui);
        if let Some(dive) = &mut self.dive {
            let frames = DragValue::new(&mut dive.frames)
                .range(2..=Plan::MAX_FRAMES)
                .suffix(" frames");
            row(ui, "Length", |ui| {
                drop(
                    ui.add(frames)
                        .accessible_name("Length")
                        .on_hover_text("How long the dive takes"),
                )
            });
            self.frames = 0..=i64::from(dive.frames) - 1;
        }
        row(ui, "Format", |ui| {
            let path = self.path.path("");
            for (name, extension, tooltip) in FORMATS {
                let selected = path
                    .extension()
                    .unwrap_or_default()
                    .eq_ignore_ascii_case(extension);
                if ui
                    .selectable_label(selected, name)
                    .on_hover_text(tooltip)
                    .clicked()
                {
                    self.path.set_extension(extension);
                }
            }
        });
        let target = self.target().ok().map(|(_, target)| target);
        let has_alpha = target.as_ref().is_some_and(has_alpha);
        let is_png =
            matches!(target, Some(Target::Frames(_, encoding)) if encoding.extension() == "png");
        form::show_options(ui, state, &mut self.transparent, has_alpha, is_png);
        self.path.show(ui, "File or folder", "", &state.wake);
    }

    fn show_cost(&self, ui: &mut Ui, state: &AppState) {
        let (frames, rate) = (self.frames.clone().count() as f64, self.rate);
        ui.label(format!(
            "{frames} frames last {} at {rate} frames per second.",
            time(frames / rate.0)
        ));
        let flame = self.size.applied_to(&self.first_flame);
        let pixels: f64 = flame.size.map(f64::from).iter().product();
        let iterations = frames * pixels * flame.iterations_per_pixel();
        let speed = state.canvas.preview.status().iterations_per_second;
        // This line is there even before the speed is known, so that the buttons do not move under the pointer.
        ui.label(if speed > 0.0 {
            let (device, name) = state.device_in_use();
            format!(
                "Rendering takes about {} on {}.",
                time((iterations / speed).max(0.1)),
                device_name(device, &name)
            )
        } else {
            "The device's speed is not known yet.".into()
        });
        if let Some(missing) = &self.missing {
            ui.colored_label(theme::ACCENT, missing);
        }
    }

    /// Shows what there is to know about the target. Returns whether it is a video file that exists.
    fn show_target(&self, ui: &mut Ui) -> Result<bool, String> {
        let (path, target) = self.target()?;
        let size = self.size.applied_to(&self.first_flame).size;
        target.check_limits(size, self.rate)?;
        match &target {
            Target::Frames(pattern, _) => {
                if pattern.path(*self.frames.start()).exists() {
                    let text = "This folder has frames. This film's are kept, and you are asked about others.";
                    ui.colored_label(theme::ACCENT, text);
                }
                return Ok(false);
            }
            Target::Video(_, codec) => {
                drop(codec.warning(size, self.rate).map(|text| ui.weak(text)))
            }
            Target::Stream(_) => (),
        }
        Ok(path.exists())
    }

    fn target(&self) -> Result<(PathBuf, Target), &'static str> {
        let path = self.path.path("");
        path.file_name().ok_or("the file or folder needs a name")?;
        match Target::of(&Destination::from(&path), false)? {
            Target::Frames(pattern, _) if !pattern.is_numbered() => {
                Err("frames go to a folder, or have a name like %05d.png")
            }
            target => Ok((path, target)),
        }
    }

    fn export(&self, state: &AppState) -> Result<FilmExport, String> {
        let (path, target) = self.target()?;
        let flames = self.flames.iter().map(|flame| self.size.applied_to(flame));
        let mut flames: Vec<_> = flames.collect();
        sound::prepare(&mut flames, None)?;
        let film = match self.dive.clone() {
            Some(dive) => Film::diving(flames.swap_remove(0), dive),
            None => Film::new(flames, self.plan),
        };
        let film = film.map_err(|error| error.to_string())?;
        let format = target.format(film.format().size, self.transparent && has_alpha(&target))?;
        Ok(FilmExport {
            settings: FilmSettings {
                film,
                format,
                seed: 0,
                memory: None,
                embed: state.settings.embed(),
            },
            target,
            path,
            rate: self.rate,
            device: state.device_in_use().0,
            overwrite: state.overwrite_rule(),
        })
    }
}

fn has_alpha(target: &Target) -> bool {
    target.format([1, 1], true).is_ok()
}
