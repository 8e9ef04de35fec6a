//! The runs that have finished or been opened, and the file that they are saved to.

use std::path::{Path, PathBuf};

use eframe::egui::{Button, TextEdit, Ui};
use flamewright_lab::harness::{self, Experiment, Run};
use flamewright_output::overwrite::Kind;
use flamewright_output::{AtomicFile, Destination};

use crate::notices::Notices;
use crate::paths::typed_path;
use crate::question::PendingWrite;
use crate::state::AppState;
use crate::widgets::{close_button, heading};

struct ListedRun {
    run: Run,
    /// Whether the run is plotted and saved.
    ticked: bool,
}

pub struct RunList {
    runs: Vec<ListedRun>,
    /// The files that runs have been opened from. The overwrite rule counts them as inputs.
    opened_files: Vec<PathBuf>,
    path: String,
    pending: PendingWrite<(PathBuf, Vec<Run>)>,
}

impl RunList {
    pub fn new(folder: &Path) -> Self {
        Self {
            runs: Vec::new(),
            opened_files: Vec::new(),
            path: folder.join("lab.json").display().to_string(),
            pending: PendingWrite::default(),
        }
    }

    pub fn add(&mut self, run: Run) {
        self.runs.push(ListedRun { run, ticked: true });
    }

    /// Adds the runs of a results file.
    pub fn open(&mut self, path: &Path, notices: &mut Notices) {
        match harness::from_file(path) {
            Ok(runs) => {
                self.opened_files.push(path.into());
                notices.info(format!("Runs added: {}", runs.len()));
                runs.into_iter().for_each(|run| self.add(run));
            }
            Err(error) => notices.error(error),
        }
    }

    /// The experiment's runs that are ticked.
    pub fn ticked(&self, experiment: &Experiment) -> Vec<&Run> {
        let ticked = self.runs.iter().filter(|listed| listed.ticked);
        ticked
            .map(|listed| &listed.run)
            .filter(|run| run.experiment == experiment.name)
            .collect()
    }

    /// Lists the experiment's runs, with the controls that save and open runs.
    pub fn show(&mut self, ui: &mut Ui, experiment: &Experiment, state: &mut AppState) {
        heading(ui, "Runs");
        self.runs.retain_mut(|listed| {
            listed.run.experiment != experiment.name
                || !ui.horizontal_wrapped(|ui| show_run(ui, listed)).inner
        });
        ui.add(TextEdit::singleline(&mut self.path).desired_width(f32::INFINITY))
            .accessible_name("Results file")
            .on_hover_text("The file that runs are saved to and overlaid from");
        let path = typed_path(&self.path, "json");
        ui.horizontal(|ui| {
            let ticked = self.ticked(experiment);
            let label = if path.exists() {
                "Replace with ticked"
            } else {
                "Save ticked"
            };
            if ui
                .add_enabled(!ticked.is_empty(), Button::new(label))
                .on_hover_text("Write the ticked runs to the file above")
                .clicked()
            {
                let is_plot = Destination::from(&path).extension().as_deref() == Some("svg");
                let kind = if is_plot { Kind::Plot } else { Kind::Results };
                let mut rule = state.overwrite_rule();
                rule.inputs.extend_from_slice(&self.opened_files);
                let check = rule.check(&path, kind);
                self.pending
                    .submit((path.clone(), ticked.into_iter().cloned().collect()), check);
            }
            if ui
                .button("Overlay saved runs")
                .on_hover_text("Plot the runs of the file above with these")
                .clicked()
            {
                self.open(&path, &mut state.notices);
            }
        });
        ui.weak(
            "Runs are saved as .json, .csv or .svg. Drop a .json file here to overlay its runs.",
        );
        if let Some((path, runs)) = self.pending.poll(ui.ctx()).map(|allowed| allowed.write) {
            match save(&path, &runs) {
                Ok(()) => state.notices.info(format!("Saved {}", path.display())),
                Err(error) => state
                    .notices
                    .error(format!("Cannot write {}: {error}", path.display())),
            }
        }
    }
}

/// Returns whether the user wants the run removed.
fn show_run(ui: &mut Ui, ListedRun { run, ticked }: &mut ListedRun) -> bool {
    let removed = close_button(ui, "Remove run");
    let mut tooltip = run.device.driver.clone();
    for (name, value) in &run.settings {
        tooltip += &format!("\n{name}: {value}");
    }
    ui.checkbox(ticked, run.label()).on_hover_text(tooltip);
    removed
}

fn save(path: &Path, runs: &[Run]) -> std::io::Result<()> {
    let extension = Destination::from(path).extension();
    let bytes = harness::encode(extension.as_deref(), runs, &[]).map_err(std::io::Error::other)?;
    AtomicFile::new(path)?.write(|out| out.write_all(&bytes))
}
