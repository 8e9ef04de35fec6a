//! One run of a script, on a thread of its own.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use flamewright_editor::document::OpenEntry;
use flamewright_editor::explore::FlameRng;
use flamewright_flame::Catalog;
use rhai::{Array, Dynamic, EvalAltResult, Scope};

use crate::handle::World;
use crate::script::printable;
use crate::{Script, flames, palettes, properties, random, sandbox, xforms};

/// What a script prints beyond this is dropped.
const PRINTED_BYTES: usize = 1 << 20;

/// A script and all that it is given.
pub struct Run {
    pub script: Script,
    /// The flames of the file. The script does not see those that could not be read.
    pub entries: Vec<OpenEntry>,
    /// The index of the entry that the script knows as `flame`.
    pub current: usize,
    pub catalog: Catalog,
    pub seed: u64,
    pub time_limit: Duration,
    /// Setting this ends the script with an error.
    pub stop: Arc<AtomicBool>,
}

pub struct Outcome {
    /// The entries that are left, followed by the new ones. An error names the script, and its line if it has one.
    pub entries: Result<Vec<OpenEntry>, String>,
    pub printed: String,
}

impl Run {
    pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(60);

    /// Runs the script. It returns at the time limit even if the script is in the middle of a slow function.
    pub fn finish(self) -> Outcome {
        let (label, limit, stop) = (
            self.script.label.clone(),
            self.time_limit,
            self.stop.clone(),
        );
        let ((sender, receiver), (printer, printed)) = (mpsc::channel(), mpsc::channel());
        let thread = std::thread::Builder::new().stack_size(sandbox::STACK_BYTES);
        let entries = match thread.spawn(move || sender.send(self.interpret(printer))) {
            Ok(_) => receiver
                .recv_timeout(limit)
                .unwrap_or_else(|error| match error {
                    mpsc::RecvTimeoutError::Timeout => Err(format!(
                        "the script takes longer than the limit of {limit:?}"
                    )),
                    mpsc::RecvTimeoutError::Disconnected => Err("the interpreter failed".into()),
                }),
            Err(error) => Err(error.to_string()),
        };
        stop.store(true, Ordering::Relaxed);
        Outcome {
            entries: entries.map_err(|error| format!("{label}: {}", printable(&error))),
            printed: printed.try_iter().collect(),
        }
    }

    fn interpret(self, printer: mpsc::Sender<String>) -> Result<Vec<OpenEntry>, String> {
        let world = Rc::new(World::new(self.catalog, FlameRng::new(self.seed, 0)));
        let mut engine = sandbox::engine(self.stop);
        for register in [
            properties::register,
            flames::register,
            xforms::register,
            palettes::register,
            random::register,
        ] {
            register(&mut engine, &world);
        }
        let room = RefCell::new(Some(PRINTED_BYTES));
        engine.on_print(move |text| {
            let Some(left) = room.take() else { return };
            room.replace(left.checked_sub(text.len() + 1));
            let line = if left > text.len() {
                text
            } else {
                "(the rest of the output is left out)"
            };
            let _ = printer.send(printable(line) + "\n");
        });

        let handles: Vec<_> = self
            .entries
            .iter()
            .map(|entry| Some(world.adopt(entry.content.clone().ok()?)))
            .collect();
        let mut scope = Scope::new();
        for input in &self.script.inputs {
            let value = if input.is_whole {
                Dynamic::from_int(input.value.round() as i64)
            } else {
                input.value.into()
            };
            scope.push_dynamic(&input.name, value);
        }
        scope.push(
            "flames",
            handles
                .iter()
                .flatten()
                .cloned()
                .map(Dynamic::from)
                .collect::<Array>(),
        );
        if let Some(Some(current)) = handles.get(self.current) {
            scope.push("flame", current.clone());
        }
        engine
            .run_with_scope(&mut scope, &self.script.source)
            .map_err(|error| describe(*error))?;

        let mut entries = Vec::new();
        for (entry, handle) in self.entries.into_iter().zip(handles) {
            match handle {
                Some(handle) => entries.extend(handle.into_entry(Some(entry))?),
                None => entries.push(entry),
            }
        }
        for handle in world.take_made() {
            entries.extend(handle.into_entry(None)?);
        }
        Ok(entries)
    }
}

/// Words an error as flamewright's others are: the line, and then what is wrong.
fn describe(mut error: EvalAltResult) -> String {
    let mut line = None;
    loop {
        line = error.take_position().line().or(line);
        let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = error else {
            break;
        };
        error = *inner;
    }
    let problem = match error {
        EvalAltResult::ErrorTerminated(reason, _) if reason.is_unit() => "the script was stopped".into(),
        EvalAltResult::ErrorTerminated(reason, _) | EvalAltResult::ErrorRuntime(reason, _) => reason.to_string(),
        EvalAltResult::ErrorVariableNotFound(name, _) if name == "flame" => {
            "there is no `flame`: the script was given none that can be read, or a function was not handed it".into()
        }
        other => other.to_string(),
    };
    line.map_or(problem.clone(), |line| format!("line {line}: {problem}"))
}
