//! The dialog that exports a film.

use std::path::{Path, PathBuf};

use eframe::egui::{Button, Checkbox, Context, Id, Modal, Ui};
use flamewright_auto::DeviceId;
use flamewright_editor::album::Album;
use flamewright_editor::settings::Folders;
use flamewright_editor::task::Task;
use flamewright_editor::timeline::Timeline;
use flamewright_flame::{Film, Flame, Plan};
use flamewright_output::film::{FilmExport, FilmSettings, Rate, Target};
use flamewright_output::overwrite::Overwrite;
use flamewright_output::words::time;

use crate::banner::lacking;
use crate::export::Sizing;
use crate::files::{browse, free_path, path_field, typed_path};
use crate::studio::Studio;
use crate::theme;
use crate::widgets::{device_name, row};

/// Each with its extension. Frames go to a folder.
const FORMATS: [(&str, &str); 5] = [
    ("H.264", "mp4"),
    ("ProRes", "mov"),
    ("VP9", "webm"),
    ("GIF", "gif"),
    ("PNG frames", ""),
];

pub struct Dialog {
    flames: Vec<Flame>,
    lacks: Option<String>,
    plan: Plan,
    rate: Rate,
    frames: std::ops::RangeInclusive<i64>,
    /// The first flame's settings, which the film has throughout.
    format: Flame,
    sizing: Sizing,
    transparent: bool,
    path: String,
    browsing: Option<Task<Option<PathBuf>>>,
}

impl Dialog {
    pub fn new(timeline: &Timeline, album: &Album, folders: &Folders) -> Option<Self> {
        let (film, flames) = (timeline.film().ok()?, timeline.flames(album).ok()?);
        let folder = album
            .file()
            .and_then(Path::parent)
            .unwrap_or(&folders.pictures);
        let file = album
            .file()
            .and_then(Path::file_stem)
            .unwrap_or("film".as_ref())
            .to_string_lossy();
        let name = if let [only] = &flames[..] {
            &only.name
        } else {
            &*file
        };
        Some(Self {
            lacks: lacking(&flames),
            plan: timeline.plan(),
            rate: timeline.rate,
            frames: film.frames(),
            format: film.format().clone(),
            sizing: Sizing::of(film.format()),
            transparent: false,
            path: free_path(folder, name, "mp4").display().to_string(),
            browsing: None,
            flames,
        })
    }

    fn target(&self) -> Result<(PathBuf, Target), &'static str> {
        let path = Some(typed_path(&self.path, ""))
            .filter(|path| path.file_name().is_some())
            .ok_or("it needs a name")?;
        match Target::of(&(&path).into(), false)? {
            Target::Frames(pattern, _) if !pattern.is_numbered() => {
                Err("frames go to a folder, or have a name like %05d.png")
            }
            target => Ok((path, target)),
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        self.sizing.controls(ui);
        row(ui, "Format", |ui| {
            let path = typed_path(&self.path, "");
            for (name, extension) in FORMATS {
                let chosen = path
                    .extension()
                    .unwrap_or_default()
                    .eq_ignore_ascii_case(extension);
                if ui.selectable_label(chosen, name).clicked() {
                    self.path = path.with_extension(extension).display().to_string();
                }
            }
        });
        let possible = self
            .target()
            .is_ok_and(|(_, target)| target.format([1, 1], true).is_ok());
        self.transparent &= possible;
        row(ui, "", |ui| {
            ui.add_enabled(
                possible,
                Checkbox::new(&mut self.transparent, "Transparent background"),
            )
        });
    }

    fn job(&self, device: DeviceId) -> Result<FilmExport, String> {
        let (path, target) = self.target()?;
        let flames = self
            .flames
            .iter()
            .map(|flame| self.sizing.applied(flame))
            .collect();
        let film = Film::new(flames, self.plan).map_err(|error| error.to_string())?;
        let format = target.format(film.format().size, self.transparent)?;
        Ok(FilmExport {
            // The button says "Replace" where a file is in the way.
            overwrite: Overwrite {
                force: true,
                ..Overwrite::default()
            },
            settings: FilmSettings {
                embed: Default::default(),
                film,
                format,
                seed: 0,
                memory: None,
            },
            target,
            path,
            rate: self.rate,
            device,
        })
    }
}

impl Studio {
    pub(crate) fn show_film_export(&mut self, context: &Context) {
        let status = self.status();
        let Some(dialog) = &mut self.film_export else {
            return;
        };
        if let Some(Some(path)) = Task::poll(&mut dialog.browsing) {
            dialog.path = path.display().to_string();
        }
        let (device, name) = status.device.unwrap_or((DeviceId::CPU, String::new()));
        let modal = Modal::new(Id::unique("export film")).show(context, |ui| {
            ui.set_width(480.0);
            ui.heading("Export a film");
            ui.add_space(6.0);
            dialog.controls(ui);
            row(ui, "File or folder", |ui| {
                path_field(ui, &mut dialog.path, ui.available_width() - 86.0);
                if ui
                    .add_enabled(dialog.browsing.is_none(), Button::new("Browse…"))
                    .clicked()
                {
                    dialog.browsing = Some(browse(&self.wake, &typed_path(&dialog.path, "")));
                }
            });
            ui.separator();

            let (frames, flame) = (
                dialog.frames.clone().count(),
                dialog.sizing.applied(&dialog.format),
            );
            ui.label(format!(
                "{frames} frames last {} at {} a second.",
                time(frames as f64 / dialog.rate.0),
                dialog.rate
            ));
            let iterations = frames as f64
                * flame.samples_per_pixel()
                * flame.size.map(f64::from).iter().product::<f64>();
            // The line is there from the start, so that the buttons do not move under the pointer.
            ui.label(if status.iterations_per_second > 0.0 {
                let lasts = time((iterations / status.iterations_per_second).max(0.1));
                format!("They take about {lasts} on {}.", device_name(device, &name))
            } else {
                "The device's speed is not known yet.".into()
            });
            dialog
                .lacks
                .iter()
                .for_each(|lacks| drop(ui.colored_label(theme::ACCENT, lacks)));
            let target = dialog.target();
            let replaces = target.as_ref().is_ok_and(|(path, target)| match target {
                Target::Frames(pattern, _) => pattern.path(*dialog.frames.start()).exists(),
                Target::Video(..) | Target::Stream(_) => path.exists(),
            });
            match &target {
                Ok((_, Target::Frames(..))) if replaces => {
                    ui.colored_label(
                        theme::ACCENT,
                        "Frames are there. Those of this film are kept, and others replaced.",
                    );
                }
                Ok(_) if replaces => {
                    drop(ui.colored_label(theme::ACCENT, "A file of that name exists."))
                }
                Ok((_, Target::Video(_, codec))) => drop(
                    codec
                        .warning(flame.size, dialog.rate)
                        .map(|text| ui.weak(text)),
                ),
                Ok(_) => (),
                Err(reason) => {
                    drop(ui.colored_label(theme::BAD, format!("It cannot be exported: {reason}.")))
                }
            }
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                let button =
                    Button::new(if replaces { "Replace" } else { "Export" }).selected(true);
                let start = ui.add_enabled(target.is_ok(), button).clicked();
                let started =
                    start.then(|| dialog.job(device).map(|job| self.exports.add_film(job)));
                if let Some(Err(reason)) = &started {
                    self.notices
                        .problem(format!("The film cannot be exported: {reason}."));
                }
                ui.button("Cancel").clicked() || started == Some(Ok(()))
            })
            .inner
        });
        if modal.inner || modal.should_close() {
            self.film_export = None;
        }
    }
}
