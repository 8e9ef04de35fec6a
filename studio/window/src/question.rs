//! Modal questions, and the one that is asked before a file is replaced.

use eframe::egui::{Button, Context, Id, Modal, Ui};

/// Shows a modal dialog with a button for each answer, and returns the answer once the user has given one.
///
/// The first answer is highlighted, and is also given when `body` returns true. Escape gives the last answer.
pub fn ask_with<A: Copy>(
    context: &Context,
    title: &str,
    answers: &[(&str, A)],
    body: impl FnOnce(&mut Ui) -> bool,
) -> Option<A> {
    let modal = Modal::new(Id::unique(title)).show(context, |ui| {
        ui.set_width(440.0);
        ui.heading(title);
        ui.add_space(4.0);
        let mut given = body(ui).then_some(answers[0].1);
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            for (index, &(label, answer)) in answers.iter().enumerate() {
                if ui.add(Button::new(label).selected(index == 0)).clicked() {
                    given = Some(answer);
                }
            }
        });
        given
    });
    modal
        .inner
        .or(modal.should_close().then_some(answers[answers.len() - 1].1))
}

/// The same as [`ask_with`], for a dialog that holds only text.
pub fn ask<A: Copy>(
    context: &Context,
    title: &str,
    text: &str,
    answers: &[(&str, A)],
) -> Option<A> {
    ask_with(context, title, answers, |ui| {
        ui.label(text);
        false
    })
}

/// Holds back a write of type `T` until the overwrite rule or the user allows it.
///
/// Wherever the command line would need `--force`, the window asks through this.
pub struct PendingWrite<T>(Option<(T, Result<(), String>)>);

/// A write that may go ahead.
pub struct AllowedWrite<T> {
    pub write: T,
    /// Whether the user has agreed to replace a file that the overwrite rule protects.
    pub forced: bool,
}

impl<T> Default for PendingWrite<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> PendingWrite<T> {
    /// `check` is what the overwrite rule says of the write. Its error is a sentence without a full stop.
    pub fn submit(&mut self, write: T, check: Result<(), impl ToString>) {
        self.0 = Some((write, check.map_err(|conflict| conflict.to_string())));
    }

    /// Asks the user if there is a conflict. Returns the write once it is allowed, and drops it if it is refused.
    pub fn poll(&mut self, context: &Context) -> Option<AllowedWrite<T>> {
        let allowed = match &self.0.as_ref()?.1 {
            Ok(()) => true,
            Err(conflict) => {
                let text = format!("{conflict}. Replacing cannot be undone.");
                let answers = [("Replace anyway", true), ("Don't replace", false)];
                ask(context, "Replace existing work?", &text, &answers)?
            }
        };
        context.request_repaint();
        let (write, check) = self.0.take()?;
        allowed.then_some(AllowedWrite {
            write,
            forced: check.is_err(),
        })
    }
}
