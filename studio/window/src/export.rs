//! The export dialog, and the queue's cards.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{Button, Context, Id, Modal, ProgressBar, RichText, Ui};
use flamewright_auto::DeviceId;
use flamewright_editor::album::Album;
use flamewright_editor::export::{Entry, Exports, Job, Progress};
use flamewright_editor::settings::Folders;
use flamewright_editor::task::Task;
use flamewright_flame::Flame;
use flamewright_output::encode::Encoding;
use flamewright_output::words::{amount, time};

use crate::banner::lacking;
use crate::files::{browse, free_path, path_field, typed_path};
use crate::notices::card;
use crate::studio::Studio;
use crate::theme;
use crate::widgets::{device_name, row, slider, whole};

/// The size, quality and supersample to export at.
pub struct Sizing {
    size: [u32; 2],
    /// The flame's own height over its width.
    tall: f64,
    keep_proportions: bool,
    quality: f64,
    supersample: u32,
}

impl Sizing {
    pub fn of(flame: &Flame) -> Self {
        let tall = f64::from(flame.size[1].max(1)) / f64::from(flame.size[0].max(1));
        Self {
            size: flame.size,
            tall,
            keep_proportions: true,
            quality: flame.quality,
            supersample: flame.supersample,
        }
    }

    pub fn applied(&self, flame: &Flame) -> Flame {
        let mut flame = flame.clone();
        flame.resize(self.size);
        (flame.quality, flame.supersample) = (self.quality, self.supersample);
        flame
    }

    pub fn controls(&mut self, ui: &mut Ui) {
        let tall = self.tall;
        let other = |side: u32, ratio: f64| ((f64::from(side) * ratio).round() as u32).max(1);
        row(ui, "Size", |ui| {
            if whole(ui, "Export width", &mut self.size[0], 1..=65_536).changed()
                && self.keep_proportions
            {
                self.size[1] = other(self.size[0], tall);
            }
            if whole(ui, "Export height", &mut self.size[1], 1..=65_536).changed()
                && self.keep_proportions
            {
                self.size[0] = other(self.size[1], tall.recip());
            }
            ui.checkbox(&mut self.keep_proportions, "Keep proportions");
        });
        row(ui, "", |ui| {
            for (name, size) in [
                ("HD", [1920, 1080]),
                ("4K", [3840, 2160]),
                ("8K", [7680, 4320]),
            ] {
                if ui.button(name).clicked() {
                    self.size = if self.keep_proportions {
                        [size[0], other(size[0], tall)]
                    } else {
                        size
                    };
                }
            }
        });
        slider(
            ui,
            "Quality",
            &mut self.quality,
            10.0..=20_000.0,
            0.01..=1e7,
        );
        row(ui, "Supersample", |ui| {
            whole(ui, "Export supersample", &mut self.supersample, 1..=16)
        });
    }
}

pub struct Dialog {
    flame: Arc<Flame>,
    sizing: Sizing,
    transparent: bool,
    encoding: Encoding,
    path: String,
    browsing: Option<Task<Option<PathBuf>>>,
}

impl Dialog {
    pub fn new(album: &Album, folders: &Folders) -> Option<Self> {
        let flame = album.flame()?.clone();
        let folder = album
            .file()
            .and_then(|path| path.parent())
            .unwrap_or(&folders.pictures);
        Some(Self {
            sizing: Sizing::of(&flame),
            transparent: false,
            encoding: Encoding::Png8,
            path: free_path(folder, &flame.name, "png").display().to_string(),
            browsing: None,
            flame,
        })
    }

    fn controls(&mut self, ui: &mut Ui) {
        self.sizing.controls(ui);
        row(ui, "Format", |ui| {
            for encoding in Encoding::ALL {
                if ui
                    .selectable_value(&mut self.encoding, encoding, encoding.name())
                    .changed()
                {
                    self.path = typed_path(&self.path, "png")
                        .with_extension(encoding.extension())
                        .display()
                        .to_string();
                }
            }
        });
        row(ui, "", |ui| {
            ui.add_enabled(
                self.encoding != Encoding::Jpeg,
                eframe::egui::Checkbox::new(&mut self.transparent, "Transparent background"),
            )
        });
    }

    /// The file's extension decides the format, as it does for `render`.
    fn job(&mut self, device: DeviceId) -> Result<Job, String> {
        let path = typed_path(&self.path, self.encoding.extension());
        let named = Encoding::of(&(&path).into(), false)?;
        if named.extension() != self.encoding.extension() {
            self.encoding = named;
        }
        Ok(Job {
            flame: self.sizing.applied(&self.flame),
            encoding: self.encoding,
            transparent: self.transparent && self.encoding != Encoding::Jpeg,
            path,
            device,
        })
    }
}

impl Studio {
    pub(crate) fn show_export(&mut self, context: &Context) {
        let status = self.status();
        let Some(dialog) = &mut self.export else {
            return;
        };
        if let Some(Some(path)) = Task::poll(&mut dialog.browsing) {
            dialog.path = path.display().to_string();
        }
        let (device, name) = status.device.unwrap_or((DeviceId::CPU, String::new()));
        let modal = Modal::new(Id::unique("export")).show(context, |ui| {
            ui.set_width(480.0);
            ui.heading("Export a picture");
            ui.add_space(6.0);
            dialog.controls(ui);
            row(ui, "File", |ui| {
                path_field(ui, &mut dialog.path, ui.available_width() - 86.0);
                if ui.add_enabled(dialog.browsing.is_none(), Button::new("Browse…")).clicked() {
                    dialog.browsing = Some(browse(&self.wake, &typed_path(&dialog.path, dialog.encoding.extension())));
                }
            });
            ui.separator();
            let planned = dialog.job(device).and_then(|job| Ok((job.estimate()?, job)));
            let replaces = planned.as_ref().is_ok_and(|(_, job)| job.path.exists());
            match &planned {
                Ok((estimate, _)) => {
                    let rate = status.iterations_per_second;
                    let lasts = if rate > 0.0 {
                        format!(" and about {}", time((estimate.iterations / rate).max(0.1)))
                    } else {
                        String::new()
                    };
                    ui.label(format!(
                        "It takes {}B of memory{lasts} on {}.",
                        amount(estimate.bytes as f64),
                        device_name(device, &name)
                    ));
                    let memory = self.devices.iter().find(|entry| entry.0 == device).and_then(|entry| entry.1.memory);
                    if let Some(memory) = memory.filter(|&memory| memory < estimate.bytes) {
                        let memory = amount(memory as f64);
                        ui.label(format!(
                            "The device has {memory}B, so it is made in strips, which each take that time."
                        ));
                    }
                }
                Err(reason) => drop(ui.colored_label(theme::BAD, format!("It cannot be exported: {reason}."))),
            }
            lacking([&*dialog.flame]).into_iter().for_each(|lacks| drop(ui.colored_label(theme::ACCENT, lacks)));
            if replaces {
                ui.colored_label(theme::ACCENT, "A file of that name exists.");
            }
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                let start = ui
                    .add_enabled(
                        planned.is_ok(),
                        Button::new(if replaces { "Replace" } else { "Export" }).selected(true),
                    )
                    .clicked();
                planned.into_iter().filter(|_| start).for_each(|(_, job)| self.exports.add(job));
                ui.button("Cancel").clicked() || start
            })
            .inner
        });
        if modal.inner || modal.should_close() {
            self.export = None;
        }
    }
}

pub fn show_queue(ui: &mut Ui, exports: &Exports, entries: &[Entry]) {
    eframe::egui::ScrollArea::vertical()
        .max_height(300.0)
        .min_scrolled_height(300.0)
        .show(ui, |ui| {
            for Entry { id, path, progress } in entries {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let content = |ui: &mut Ui| match progress {
                    Progress::Waiting => drop(ui.label(format!("{name} is waiting"))),
                    Progress::Rendering {
                        share,
                        seconds_left,
                    } => {
                        ui.label(if *share == 0.0 {
                            format!("{name} has begun")
                        } else if *share < 1.0 {
                            format!("{name}: {} left", time(seconds_left.max(0.1)))
                        } else {
                            format!("{name} is being written")
                        });
                        ui.add(ProgressBar::new(*share as f32).desired_height(6.0))
                            .accessible_name("Export progress");
                    }
                    Progress::Done => drop(ui.label(
                        RichText::new(format!("Exported {}", path.display())).color(theme::GOOD),
                    )),
                    Progress::Cancelled => drop(ui.weak(format!("{name} was cancelled"))),
                    Progress::Failed(reason) => {
                        drop(ui.colored_label(theme::BAD, format!("{name} failed: {reason}")))
                    }
                };
                if card(
                    ui,
                    if progress.is_over() {
                        "Dismiss"
                    } else {
                        "Cancel export"
                    },
                    content,
                ) {
                    exports.dismiss(*id);
                }
            }
        });
}
