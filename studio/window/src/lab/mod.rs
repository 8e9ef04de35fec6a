//! The Lab view. Each experiment's panel is built from the experiment's own description.

mod devices;
mod plots;
mod runner;
mod runs;
mod titles;

use std::collections::HashMap;
use std::path::Path;

use eframe::egui::{Button, CentralPanel, Frame, Panel, ProgressBar, ScrollArea, TextEdit, Ui};
use flamewright_auto::DeviceId;
use flamewright_editor::task::Wake;
use flamewright_engine::DeviceInfo;
use flamewright_lab::experiments::{TUNE, measurements};
use flamewright_lab::harness::{Error, Experiment};

use self::devices::DeviceList;
use self::runner::{ExperimentThread, RunRequest};
use self::runs::RunList;
use self::titles::title;
use crate::notices::Notices;
use crate::state::AppState;
use crate::theme;
use crate::widgets::{device_list, row, side_panel};

pub struct LabView {
    thread: ExperimentThread,
    /// The experiment whose panel is shown. `None` shows the list of devices.
    selected: Option<&'static Experiment>,
    device: Option<DeviceId>,
    quick: bool,
    /// What has been typed, by the names of the experiment and the parameter. Empty text means the default.
    typed: HashMap<(&'static str, &'static str), String>,
    runs: RunList,
    device_list: DeviceList,
}

impl LabView {
    /// `folder` is where results are saved by default.
    pub fn new(wake: &Wake, folder: &Path) -> Self {
        Self {
            thread: ExperimentThread::new(wake),
            selected: measurements().next(),
            device: None,
            quick: false,
            typed: HashMap::new(),
            runs: RunList::new(folder),
            device_list: DeviceList::default(),
        }
    }

    /// Adds the runs of a results file to those that are plotted.
    pub fn open(&mut self, path: &Path, notices: &mut Notices) {
        self.runs.open(path, notices);
    }

    pub fn show(&mut self, ui: &mut Ui, state: &mut AppState) {
        match self.thread.take_result() {
            Some(Ok(run)) => self.runs.add(run),
            Some(Err(Error::Cancelled)) => state.notices.info("The run was cancelled."),
            Some(Err(error)) => state.notices.error(error),
            None => (),
        }
        let list = Panel::left("experiments")
            .resizable(false)
            .exact_size(132.0);
        list.show(ui, |ui| self.show_experiments(ui));
        let middle =
            CentralPanel::default().frame(Frame::NONE.fill(theme::BACKDROP).inner_margin(12));
        let Some(experiment) = self.selected else {
            middle.show(ui, |ui| self.device_list.show(ui, state));
            return;
        };
        let scrolling = || ScrollArea::vertical().auto_shrink(false);
        side_panel("settings").show(ui, |ui| {
            scrolling().show(ui, |ui| {
                self.show_controls(ui, experiment, &state.devices);
                self.runs.show(ui, experiment, state);
            });
        });
        let partial = self.thread.progress().and_then(|progress| progress.partial);
        let mut runs = self.runs.ticked(experiment);
        runs.extend(
            partial
                .as_deref()
                .filter(|run| run.experiment == experiment.name),
        );
        middle.show(ui, |ui| {
            scrolling()
                .id_salt(experiment.name)
                .show(ui, |ui| plots::show(ui, &runs))
        });
    }

    fn show_experiments(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        let name = |experiment: Option<&Experiment>| experiment.map_or("devices", |it| it.name);
        for experiment in measurements().chain([TUNE]).map(Some).chain([None]) {
            if ui
                .selectable_label(
                    name(experiment) == name(self.selected),
                    title(name(experiment)),
                )
                .on_hover_text(experiment.map_or("The devices of this machine", |it| it.about))
                .clicked()
            {
                self.selected = experiment;
            }
        }
    }

    fn show_controls(
        &mut self,
        ui: &mut Ui,
        experiment: &'static Experiment,
        devices: &[(DeviceId, DeviceInfo)],
    ) {
        ui.add_space(4.0);
        ui.label(experiment.about);
        ui.separator();
        let mut suitable = devices.to_vec();
        suitable.retain(|(device, _)| experiment.backends.contains(&device.backend));
        let chosen = suitable.iter().find(|(id, _)| Some(*id) == self.device);
        let Some(&(device, ref info)) = chosen.or(suitable.first()) else {
            ui.weak("This experiment needs a GPU backend, and this machine has none.");
            return;
        };
        self.device = device_list(ui, "Lab device", &suitable, Some(device)).or(self.device);
        let settings = self.show_parameters(ui, experiment, self.quick || !info.gpu);
        ui.horizontal(|ui| {
            if let Some(progress) = self.thread.progress() {
                if ui
                    .button("Cancel run")
                    .on_hover_text("Stop the run and drop its results")
                    .clicked()
                {
                    self.thread.cancel();
                }
                ui.add(ProgressBar::new(progress.share as f32).desired_height(6.0))
                    .accessible_name("Lab progress");
                return;
            }
            if ui
                .add(Button::new("Run").selected(true))
                .on_hover_text("Run the experiment with these settings")
                .clicked()
            {
                self.thread.start(RunRequest {
                    experiment,
                    device,
                    settings,
                    quick: self.quick,
                });
                ui.ctx().request_repaint();
            }
            ui.checkbox(&mut self.quick, "Quick")
                .on_hover_text("Use smaller defaults, which finish sooner");
        });
    }

    /// Shows a field for each parameter. Returns the name and the text of each that has been typed into.
    fn show_parameters(
        &mut self,
        ui: &mut Ui,
        experiment: &Experiment,
        quick_defaults: bool,
    ) -> Vec<(String, String)> {
        let mut settings = Vec::new();
        for parameter in experiment.parameters {
            let text = self
                .typed
                .entry((experiment.name, parameter.name))
                .or_default();
            let field = TextEdit::singleline(text)
                .hint_text(parameter.defaults[usize::from(quick_defaults)])
                .desired_width(f32::INFINITY);
            let tooltip = format!(
                "{}.\nThe value is {}. The command line calls it --{}.",
                parameter.about,
                parameter.syntax(),
                parameter.name
            );
            let title = title(parameter.name);
            row(ui, &title, |ui| ui.add(field))
                .accessible_name(&title)
                .on_hover_text(tooltip);
            if !text.trim().is_empty() {
                settings.push((parameter.name.into(), text.clone()));
            }
        }
        settings
    }
}
