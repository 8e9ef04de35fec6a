//! The Scripts menu, and the dialogs that lead from choosing a script to its result.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::{Button, Context, Key, Label, RichText, ScrollArea, TextStyle, Ui};
use flamewright_editor::explore::FlameRng;
use flamewright_editor::paths_in;
use flamewright_editor::task::Task;
use flamewright_script::{BUNDLED, Outcome, Run, Script};

use crate::paths::{open_dialog, path_field, typed_path};
use crate::question::{ask, ask_with};
use crate::state::AppState;
use crate::widgets::{ANY, capitalized, number, row};

const EXTENSION: &str = "rhai";

#[derive(Default)]
pub struct Scripts {
    stage: Option<Stage>,
    /// The last script that was started, with the numbers that it was given.
    last: Option<Chosen>,
}

#[derive(Clone)]
struct Chosen {
    script: Script,
    /// `None` for a bundled script.
    file: Option<PathBuf>,
}

/// The dialog that is open. All are modal, so the flames cannot change while a script works on them.
enum Stage {
    Choosing {
        path: String,
        dialog: Option<Task<Option<PathBuf>>>,
    },
    Asking(Chosen),
    Running {
        task: Option<Task<Outcome>>,
        stop: Arc<AtomicBool>,
    },
    Printed(Vec<String>),
}

pub fn menu(ui: &mut Ui, state: &mut AppState) {
    ui.set_min_width(220.0);
    for script in BUNDLED.iter().filter_map(|(name, _)| Script::bundled(name)) {
        if ui
            .button(title(&script))
            .on_hover_text(&script.description)
            .clicked()
        {
            choose(state, Chosen { script, file: None });
        }
    }
    let folder = state.folders.settings.join("scripts");
    let mut files: Vec<_> = paths_in(&folder).filter(|path| is_script(path)).collect();
    files.sort();
    if !files.is_empty() {
        ui.separator();
        ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
            for path in files {
                if ui
                    .button(title_of(&path))
                    .on_hover_text(format!("Run {}", path.display()))
                    .clicked()
                {
                    open(state, &path);
                }
            }
        });
    }
    ui.separator();
    let tooltip = format!(
        "Run a .rhai file. Those in {} are listed in this menu",
        folder.display()
    );
    if ui.button("Run a file…").on_hover_text(tooltip).clicked() {
        let last = state
            .scripts
            .last
            .as_ref()
            .and_then(|last| last.file.clone());
        let path = last
            .unwrap_or_else(|| state.last_folder().join(""))
            .display()
            .to_string();
        state.scripts.stage = Some(Stage::Choosing { path, dialog: None });
    }
    let again = ui.add_enabled(state.scripts.last.is_some(), Button::new("Run again"));
    if again
        .on_hover_text("Run the last script, as its file is now, with new random numbers")
        .clicked()
    {
        match state.scripts.last.clone() {
            Some(Chosen {
                file: Some(path), ..
            }) => open(state, &path),
            Some(bundled) => choose(state, bundled),
            None => (),
        }
    }
}

fn is_script(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
        && path.is_file()
}

/// `grand-julians.rhai` becomes "Grand julians".
fn title_of(path: &Path) -> String {
    let words = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .replace(['-', '_'], " ");
    capitalized(&words)
}

fn title(script: &Script) -> String {
    title_of(script.label.as_ref())
}

fn open(state: &mut AppState, path: &Path) {
    match Script::open(path) {
        Ok(script) => choose(
            state,
            Chosen {
                script,
                file: Some(path.into()),
            },
        ),
        Err(error) => state.notices.error(error),
    }
}

/// Asks for the script's numbers, starting from those of its last run. A script that needs none starts at once.
fn choose(state: &mut AppState, mut chosen: Chosen) {
    let last = state
        .scripts
        .last
        .iter()
        .filter(|last| last.script.label == chosen.script.label);
    for old in last.flat_map(|last| &last.script.inputs) {
        let alike = chosen
            .script
            .inputs
            .iter_mut()
            .filter(|input| input.name == old.name);
        alike.for_each(|input| input.value = old.value);
    }
    state.scripts.stage = Some(if chosen.script.inputs.is_empty() {
        start(state, chosen)
    } else {
        Stage::Asking(chosen)
    });
}

fn start(state: &mut AppState, chosen: Chosen) -> Stage {
    let (snapshot, stop) = (state.document.snapshot(), Arc::<AtomicBool>::default());
    let run = Run {
        script: chosen.script.clone(),
        entries: snapshot.entries.clone(),
        current: snapshot.current,
        catalog: state.variations.catalog().clone(),
        seed: FlameRng::unseeded().index(1_000_000) as u64,
        time_limit: Run::USUAL_TIME_LIMIT,
        stop: stop.clone(),
    };
    state.scripts.last = Some(chosen);
    Stage::Running {
        task: Some(Task::spawn(&state.wake, || run.finish())),
        stop,
    }
}

/// Shows the dialog that is open, and goes on to the next once it is answered.
pub fn show_dialog(context: &Context, state: &mut AppState) {
    let Some(mut stage) = state.scripts.stage.take() else {
        return;
    };
    let goes_on = match &mut stage {
        Stage::Choosing { path, dialog } => ask_for_file(context, state, path, dialog),
        Stage::Asking(chosen) => ask_for_inputs(context, &mut chosen.script),
        Stage::Running { task, stop } => match Task::poll(task) {
            Some(outcome) => {
                finish(state, outcome);
                Some(false)
            }
            None => ask(context, "Running the script…", "", &[("Stop", false)])
                .inspect(|_| stop.store(true, Ordering::Relaxed)),
        },
        Stage::Printed(lines) => show_printed(context, lines),
    };
    match (goes_on, stage) {
        (None, stage) => return state.scripts.stage = Some(stage),
        (Some(true), Stage::Choosing { path, .. }) => open(state, &typed_path(&path, EXTENSION)),
        (Some(true), Stage::Asking(chosen)) => state.scripts.stage = Some(start(state, chosen)),
        _ => (),
    }
    context.request_repaint();
}

fn ask_for_file(
    context: &Context,
    state: &AppState,
    path: &mut String,
    dialog: &mut Option<Task<Option<PathBuf>>>,
) -> Option<bool> {
    if let Some(chosen) = Task::poll(dialog).flatten() {
        *path = chosen.display().to_string();
    }
    ask_with(
        context,
        "Run a script",
        &[("Run", true), ("Cancel", false)],
        |ui| {
            let controls = |ui: &mut Ui| {
                let field = path_field(ui, path, ui.available_width() - 86.0)
                    .on_hover_text("The path of a .rhai file");
                let browse = ui.add_enabled(dialog.is_none(), Button::new("Browse…"));
                if browse
                    .on_hover_text("Choose the file in the desktop's dialog")
                    .clicked()
                {
                    *dialog = Some(open_dialog(
                        &state.wake,
                        state.last_folder(),
                        "Scripts",
                        &[EXTENSION],
                    ));
                }
                field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
            };
            ui.horizontal(controls).inner
        },
    )
}

fn ask_for_inputs(context: &Context, script: &mut Script) -> Option<bool> {
    ask_with(
        context,
        &title(script),
        &[("Run", true), ("Cancel", false)],
        |ui| {
            ScrollArea::vertical().max_height(400.0).show(ui, |ui| {
                ui.label(&script.description);
                ui.add_space(4.0);
                for input in &mut script.inputs {
                    let label = title_of(input.name.as_ref());
                    row(ui, &label, |ui| {
                        number(
                            ui,
                            &label,
                            &mut input.value,
                            ANY,
                            if input.is_whole { 0.6 } else { 0.02 },
                        )
                        .on_hover_text(&input.help);
                        ui.add(Label::new(RichText::new(&input.help).weak()).truncate());
                    });
                    if input.is_whole {
                        input.value = input.value.round();
                    }
                }
            });
            false
        },
    )
}

/// Puts the script's flames in place of the file's, in one undo step. A script that fails changes nothing.
fn finish(state: &mut AppState, Outcome { entries, printed }: Outcome) {
    match entries {
        Ok(entries) if entries.is_empty() => state
            .notices
            .error("The script would leave no flame, so it has changed nothing."),
        Ok(entries) => {
            if !state.document.replace_entries(entries) && printed.is_empty() {
                state.notices.info("The script has changed nothing.");
            }
        }
        Err(error) => state.notices.error(error.replace('`', "")),
    }
    if !printed.is_empty() {
        state.scripts.stage = Some(Stage::Printed(printed.lines().map(String::from).collect()));
    }
}

fn show_printed(context: &Context, lines: &[String]) -> Option<bool> {
    ask_with(context, "The script's output", &[("Close", false)], |ui| {
        let height = ui.text_style_height(&TextStyle::Monospace);
        ScrollArea::both()
            .max_height(360.0)
            .auto_shrink([false, true])
            .show_rows(ui, height, lines.len(), |ui, rows| {
                for line in &lines[rows] {
                    ui.add(Label::new(RichText::new(line).monospace()).extend());
                }
            });
        false
    })
}
