//! The dialog that exports a picture of every flame of the file.

use std::ops::ControlFlow;
use std::path::PathBuf;

use eframe::egui::{Context, Ui};
use flamewright_editor::export::{Export, PictureExport, numbered_path};
use flamewright_flame::Flame;
use flamewright_output::encode::Encoding;
use flamewright_output::overwrite::Kind;

use super::form::{self, Choice, PathRow};
use super::size::ExportSize;
use crate::banner::missing_sentence;
use crate::paths::{file_name, free_path};
use crate::question::{AllowedWrite, PendingWrite};
use crate::state::AppState;
use crate::theme;
use crate::widgets::row;

pub struct AllFlamesDialog {
    same_size: bool,
    size: ExportSize,
    transparent: bool,
    encoding: Encoding,
    path: PathRow,
    /// The path that was last looked at, and whether a file has the name of one of its pictures.
    taken: (PathBuf, bool),
    /// What the flames use that flamewright lacks.
    missing: Option<String>,
    pending: PendingWrite<Vec<PictureExport>>,
}

impl AllFlamesDialog {
    /// Returns `None` if no flame can be read.
    pub fn new(state: &AppState) -> Option<Self> {
        let snapshot = state.document.snapshot();
        let current = state.document.flame().map(|flame| &**flame);
        let stem = state.document.file().and_then(|file| file.file_stem());
        let path = free_path(
            state.export_folder(),
            &stem.unwrap_or_default().to_string_lossy(),
            "png",
        );
        Some(Self {
            same_size: false,
            size: ExportSize::of(current.or(snapshot.flames().next())?),
            transparent: false,
            encoding: Encoding::Png8,
            path: PathRow::new(&path),
            taken: Default::default(),
            missing: missing_sentence(snapshot.flames()),
            pending: PendingWrite::default(),
        })
    }

    /// Breaks when the dialog should close.
    pub fn show(&mut self, context: &Context, state: &mut AppState) -> ControlFlow<()> {
        let choice = form::show_dialog(context, "Export all flames", |ui| {
            self.show_controls(ui, state);
            ui.separator();
            self.show_summary(ui, state)
        });
        match choice {
            Some(Choice::Cancel) => return ControlFlow::Break(()),
            Some(Choice::Export) => self.submit(state),
            None => (),
        }
        let Some(AllowedWrite { mut write, forced }) = self.pending.poll(context) else {
            return ControlFlow::Continue(());
        };
        write
            .iter_mut()
            .for_each(|picture| picture.overwrite.force = forced);
        let path = self.path.path(self.encoding.extension());
        state.exports.add(Export::pictures(&path, write));
        ControlFlow::Break(())
    }

    fn show_controls(&mut self, ui: &mut Ui, state: &mut AppState) {
        row(ui, "", |ui| {
            ui.checkbox(&mut self.same_size, "The same size and quality for all")
                .on_hover_text(
                    "Otherwise each flame is rendered at its own size, quality and supersample",
                );
        });
        if self.same_size {
            self.size.show(ui);
        }
        form::show_format(
            ui,
            state,
            &mut self.encoding,
            &mut self.transparent,
            &mut self.path,
        );
        self.path
            .show(ui, "Files", self.encoding.extension(), &state.wake);
    }

    /// Names the files. Returns whether one of them exists, or why nothing can be exported.
    fn show_summary(&mut self, ui: &mut Ui, state: &AppState) -> Result<bool, String> {
        let path = self.path.path(self.encoding.extension());
        let named = Encoding::of(&(&path).into(), false)?;
        if named.extension() != self.encoding.extension() {
            self.encoding = named;
        }
        let snapshot = state.document.snapshot();
        let (count, readable) = (snapshot.entries.len(), snapshot.flames().count());
        let [first, last] =
            [0, count - 1].map(|index| file_name(&numbered_path(&path, index, count)));
        ui.label(format!("The pictures are numbered from {first} to {last}."));
        if readable < count {
            let text = format!(
                "Only {readable} of the {count} flames can be read. The others are left out."
            );
            ui.colored_label(theme::ACCENT, text);
        }
        if let Some(missing) = &self.missing {
            ui.colored_label(theme::ACCENT, missing);
        }
        if self.taken.0 != path {
            let is_taken = (0..count).any(|index| numbered_path(&path, index, count).exists());
            self.taken = (path, is_taken);
        }
        Ok(self.taken.1)
    }

    fn submit(&mut self, state: &AppState) {
        let path = self.path.path(self.encoding.extension());
        let (overwrite, device) = (state.overwrite_rule(), state.device_in_use().0);
        let count = state.document.snapshot().entries.len();
        let picture = |index, flame: &Flame| PictureExport {
            flame: if self.same_size {
                self.size.applied_to(flame)
            } else {
                flame.clone()
            },
            encoding: self.encoding,
            transparent: self.transparent && self.encoding != Encoding::Jpeg,
            embed: state.settings.embed(),
            path: numbered_path(&path, index, count),
            overwrite: overwrite.clone(),
            device,
        };
        let entries = state.document.snapshot().entries.iter().enumerate();
        let pictures: Vec<_> = entries
            .filter_map(|(index, entry)| Some(picture(index, entry.content.as_ref().ok()?)))
            .collect();
        let mut conflicts = pictures
            .iter()
            .filter_map(|picture| overwrite.check(&picture.path, Kind::Picture).err());
        let check = conflicts
            .next()
            .map_or(Ok(()), |first| match conflicts.count() {
                0 => Err(first.to_string()),
                more => Err(format!("{first}, and {more} more files would be lost too")),
            });
        self.pending.submit(pictures, check);
    }
}
