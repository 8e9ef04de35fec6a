//! The Lab: a panel for each experiment, which follows from its description.

mod plots;
mod trial;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use eframe::egui::{Button, CentralPanel, Frame, Panel, ProgressBar, ScrollArea, TextEdit, Ui};
use flamewright_auto::DeviceId;
use flamewright_editor::task::{Task, Wake};
use flamewright_engine::DeviceInfo;
use flamewright_lab::experiments::{TUNE, measurements};
use flamewright_lab::harness::{self, Error, Experiment, Run};
use flamewright_output::AtomicFile;
use flamewright_output::words::amount;

use self::trial::{Order, Trials};
use crate::files::typed_path;
use crate::notices::Notices;
use crate::theme;
use crate::widgets::{device_list, heading, row};

pub struct Lab {
    trials: Trials,
    /// None shows the devices.
    chosen: Option<&'static Experiment>,
    device: Option<DeviceId>,
    quick: bool,
    /// What has been typed, by experiment and parameter. Nothing means the default.
    typed: HashMap<(&'static str, &'static str), String>,
    /// Finished here or opened from files, each with whether it is drawn.
    runs: Vec<(Arc<Run>, bool)>,
    path: String,
    /// What each device offers to a kernel, which is asked when the list is first shown.
    offers: Vec<String>,
    asking: Option<Task<Vec<String>>>,
    wake: Wake,
}

impl Lab {
    pub fn new(wake: &Wake, folder: &Path) -> Self {
        let (trials, path) = (
            Trials::new(wake),
            folder.join("lab.json").display().to_string(),
        );
        Self {
            trials,
            chosen: measurements().next(),
            device: None,
            quick: false,
            typed: HashMap::new(),
            runs: Vec::new(),
            offers: Vec::new(),
            asking: None,
            wake: wake.clone(),
            path,
        }
    }

    /// Lays saved runs over those that are there.
    pub fn open(&mut self, path: &Path, notices: &mut Notices) {
        match harness::from_file(path) {
            Ok(runs) => {
                notices.news(format!("Runs added: {}", runs.len()));
                self.runs
                    .extend(runs.into_iter().map(|run| (Arc::new(run), true)));
            }
            Err(error) => notices.problem(error),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, devices: &[(DeviceId, DeviceInfo)], notices: &mut Notices) {
        match self.trials.take_ended() {
            Some(Ok(run)) => self.runs.push((Arc::new(run), true)),
            Some(Err(Error::Cancelled)) => notices.news("The run was cancelled."),
            Some(Err(error)) => notices.problem(error),
            None => (),
        }
        Panel::left("experiments")
            .resizable(false)
            .exact_size(124.0)
            .show(ui, |ui| {
                ui.add_space(4.0);
                for experiment in measurements().chain([TUNE]).map(Some).chain([None]) {
                    let name = |experiment: Option<&Experiment>| {
                        experiment.map_or("devices", |experiment| experiment.name)
                    };
                    if ui
                        .selectable_label(name(experiment) == name(self.chosen), name(experiment))
                        .clicked()
                    {
                        self.chosen = experiment;
                    }
                }
            });
        let stage = CentralPanel::default().frame(Frame::NONE.fill(theme::STAGE).inner_margin(12));
        let Some(experiment) = self.chosen else {
            return drop(stage.show(ui, |ui| self.properties(ui, devices)));
        };
        Panel::right("settings")
            .default_size(330.0)
            .size_range(330.0..=720.0)
            .show(ui, |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    self.controls(ui, experiment, devices);
                    self.list(ui, experiment, notices);
                });
            });
        let live = self.trials.live().and_then(|live| live.so_far);
        let shown = self
            .runs
            .iter()
            .filter(|(_, shown)| *shown)
            .map(|(run, _)| run)
            .chain(&live);
        let runs: Vec<&Run> = shown
            .map(Arc::as_ref)
            .filter(|run| run.experiment == experiment.name)
            .collect();
        stage.show(ui, |ui| {
            ScrollArea::vertical()
                .id_salt(experiment.name)
                .auto_shrink(false)
                .show(ui, |ui| plots::show(ui, &runs))
        });
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        experiment: &'static Experiment,
        devices: &[(DeviceId, DeviceInfo)],
    ) {
        ui.add_space(4.0);
        ui.label(experiment.about);
        ui.separator();
        let able: Vec<_> = devices
            .iter()
            .filter(|entry| experiment.backends.contains(&entry.0.backend))
            .cloned()
            .collect();
        let Some((device, info)) = able
            .iter()
            .find(|entry| Some(entry.0) == self.device)
            .or(able.first())
        else {
            return drop(ui.weak("It needs a GPU backend, and this machine has none."));
        };
        self.device = device_list(ui, "Lab device", &able, Some(*device)).or(self.device);
        let mut settings = Vec::new();
        for parameter in experiment.parameters {
            let text = self
                .typed
                .entry((experiment.name, parameter.name))
                .or_default();
            let field = TextEdit::singleline(text)
                .hint_text(parameter.defaults[usize::from(self.quick || !info.gpu)]);
            let field = row(ui, parameter.name, |ui| {
                ui.add(field.desired_width(f32::INFINITY))
            });
            field.accessible_name(parameter.name).on_hover_text(format!(
                "{}.\nIt is {}.",
                parameter.about,
                parameter.syntax()
            ));
            settings
                .extend((!text.trim().is_empty()).then(|| (parameter.name.into(), text.clone())));
        }
        ui.horizontal(|ui| match self.trials.live() {
            Some(live) => {
                if ui.button("Cancel run").clicked() {
                    self.trials.cancel();
                }
                ui.add(ProgressBar::new(live.share as f32).desired_height(6.0))
                    .accessible_name("Lab progress");
            }
            None => {
                if ui.add(Button::new("Run").selected(true)).clicked() {
                    self.trials.start(Order {
                        experiment,
                        target: *device,
                        settings,
                        quick: self.quick,
                    });
                    ui.ctx().request_repaint();
                }
                ui.checkbox(&mut self.quick, "Quick");
            }
        });
    }

    /// The runs of this experiment, and their files.
    fn list(&mut self, ui: &mut Ui, experiment: &Experiment, notices: &mut Notices) {
        heading(ui, "Runs");
        self.runs.retain_mut(|(run, shown)| {
            let line = |ui: &mut Ui| {
                let removed = ui
                    .add(Button::new("×").frame(false))
                    .accessible_name("Remove run")
                    .clicked();
                let settings: Vec<_> = run
                    .settings
                    .iter()
                    .map(|(name, value)| format!("{name}: {value}"))
                    .collect();
                ui.checkbox(shown, run.label()).on_hover_text(format!(
                    "{}\n{}",
                    run.device.driver,
                    settings.join("\n")
                ));
                removed
            };
            run.experiment != experiment.name || !ui.horizontal_wrapped(line).inner
        });
        ui.add(TextEdit::singleline(&mut self.path).desired_width(f32::INFINITY))
            .accessible_name("Results file");
        let path = typed_path(&self.path, "json");
        let ticked = || {
            self.runs
                .iter()
                .filter(|(run, shown)| *shown && run.experiment == experiment.name)
                .map(|(run, _)| Run::clone(run))
        };
        let (save, open) = ui
            .horizontal(|ui| {
                let save = Button::new(if path.exists() {
                    "Replace with ticked"
                } else {
                    "Save ticked"
                });
                (
                    ui.add_enabled(ticked().next().is_some(), save).clicked(),
                    ui.button("Overlay saved runs").clicked(),
                )
            })
            .inner;
        ui.weak("Save as .json, .csv or .svg. A .json file can also be dropped here.");
        if save {
            let runs: Vec<_> = ticked().collect();
            let bytes = harness::encode(
                flamewright_output::Destination::from(&path)
                    .extension()
                    .as_deref(),
                &runs,
                &[],
            )
            .map_err(std::io::Error::other);
            match bytes.and_then(|bytes| AtomicFile::new(&path)?.write(|out| out.write_all(&bytes)))
            {
                Ok(()) => notices.news(format!("Saved {}", path.display())),
                Err(error) => notices.problem(format!("Cannot write {}: {error}", path.display())),
            }
        }
        if open {
            self.open(&path, notices);
        }
    }

    fn properties(&mut self, ui: &mut Ui, devices: &[(DeviceId, DeviceInfo)]) {
        self.offers
            .extend(Task::poll(&mut self.asking).into_iter().flatten());
        if self.offers.is_empty() && self.asking.is_none() && !devices.is_empty() {
            let targets: Vec<_> = devices.iter().map(|(device, _)| *device).collect();
            let offer = |target| match harness::abilities(target) {
                Ok(abilities) => abilities.map_or(String::new(), |it| it.to_string()),
                Err(error) => error.to_string(),
            };
            self.asking = Some(Task::spawn(&self.wake, move || {
                targets.into_iter().map(offer).collect()
            }));
        }
        for (number, (device, info)) in devices.iter().enumerate() {
            heading(
                ui,
                &format!("{}:{}  {}", device.backend, device.index, info.name),
            );
            let memory = info.memory.map_or(String::new(), |bytes| {
                format!(", {}B of memory", amount(bytes as f64))
            });
            ui.label(format!(
                "{}, {}{memory}",
                if info.gpu { "GPU" } else { "CPU" },
                info.driver
            ));
            self.offers
                .get(number)
                .into_iter()
                .for_each(|offer| drop(ui.label(offer)));
        }
    }
}
