//! The dialog that exports a picture.

use std::ops::ControlFlow;
use std::sync::Arc;

use eframe::egui::{Context, Ui};
use flamewright_editor::export::{Export, ExportCost, PictureExport};
use flamewright_flame::Flame;
use flamewright_output::encode::Encoding;
use flamewright_output::overwrite::Kind;
use flamewright_output::words::{amount, time};

use super::form::{self, Choice, PathRow};
use super::size::ExportSize;
use crate::banner::missing_sentence;
use crate::paths::free_path;
use crate::question::{AllowedWrite, PendingWrite};
use crate::state::AppState;
use crate::theme;
use crate::widgets::device_name;

pub struct PictureDialog {
    flame: Arc<Flame>,
    size: ExportSize,
    transparent: bool,
    encoding: Encoding,
    path: PathRow,
    pending: PendingWrite<PictureExport>,
}

impl PictureDialog {
    /// Returns `None` if the current flame cannot be read.
    pub fn new(state: &AppState) -> Option<Self> {
        let flame = state.document.flame()?.clone();
        Some(Self {
            size: ExportSize::of(&flame).with_choices(state.settings.picture_export),
            transparent: false,
            encoding: Encoding::Png8,
            path: PathRow::new(&free_path(state.export_folder(), &flame.name, "png")),
            pending: PendingWrite::default(),
            flame,
        })
    }

    /// Breaks when the dialog should close.
    pub fn show(&mut self, context: &Context, state: &mut AppState) -> ControlFlow<()> {
        let choice = form::show_dialog(context, "Export a picture", |ui| {
            self.show_controls(ui, state);
            ui.separator();
            if let Some(missing) = missing_sentence([&*self.flame]) {
                ui.colored_label(theme::ACCENT, missing);
            }
            let export = self.export(state)?;
            show_cost(ui, export.cost()?, state);
            Ok(export.path.exists())
        });
        match choice {
            Some(Choice::Cancel) => return ControlFlow::Break(()),
            Some(Choice::Export) => {
                if let Ok(export) = self.export(state) {
                    let check = export.overwrite.check(&export.path, Kind::Picture);
                    self.pending.submit(export, check);
                }
            }
            None => (),
        }
        let Some(AllowedWrite { mut write, forced }) = self.pending.poll(context) else {
            return ControlFlow::Continue(());
        };
        write.overwrite.force = forced;
        state.settings.picture_export = self.size.choices();
        state.save_settings();
        state.exports.add(Export::Picture(write.into()));
        ControlFlow::Break(())
    }

    fn show_controls(&mut self, ui: &mut Ui, state: &mut AppState) {
        self.size.show(ui);
        form::show_format(
            ui,
            state,
            &mut self.encoding,
            &mut self.transparent,
            &mut self.path,
        );
        self.path
            .show(ui, "File", self.encoding.extension(), &state.wake);
    }

    /// The export that the dialog describes. The path's extension decides the format, as it does for `render`.
    fn export(&mut self, state: &AppState) -> Result<PictureExport, String> {
        let path = self.path.path(self.encoding.extension());
        let named = Encoding::of(&(&path).into(), false)?;
        if named.extension() != self.encoding.extension() {
            self.encoding = named;
        }
        Ok(PictureExport {
            flame: self.size.applied_to(&self.flame),
            encoding: self.encoding,
            transparent: self.transparent && self.encoding != Encoding::Jpeg,
            embed: state.settings.embed(),
            path,
            overwrite: state.overwrite_rule(),
            device: state.device_in_use().0,
        })
    }
}

fn show_cost(ui: &mut Ui, cost: ExportCost, state: &AppState) {
    let (device, name) = state.device_in_use();
    let rate = state.canvas.preview.status().iterations_per_second;
    let duration = if rate > 0.0 {
        format!(" and about {}", time((cost.iterations / rate).max(0.1)))
    } else {
        String::new()
    };
    ui.label(format!(
        "Rendering takes {}B of memory{duration} on {}.",
        amount(cost.device_bytes as f64),
        device_name(device, &name)
    ));
    let info = state.devices.iter().find(|(id, _)| *id == device);
    let memory = info.and_then(|(_, info)| info.memory);
    if let Some(memory) = memory.filter(|&memory| memory < cost.device_bytes) {
        ui.label(format!(
            "The device has {}B, so the picture is rendered in strips, and each strip takes that time.",
            amount(memory as f64)
        ));
    }
}
