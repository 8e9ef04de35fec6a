//! The Lab's list of devices and their abilities.

use eframe::egui::Ui;
use flamewright_auto::DeviceId;
use flamewright_editor::task::Task;
use flamewright_lab::harness;
use flamewright_output::words::amount;

use crate::state::AppState;
use crate::widgets::heading;

#[derive(Default)]
pub struct DeviceList {
    /// What each device offers to a kernel. Finding that out opens the devices, so it waits until the list is shown.
    abilities: Vec<String>,
    asking: Option<Task<Vec<String>>>,
}

fn abilities(device: DeviceId) -> String {
    match harness::abilities(device) {
        Ok(abilities) => abilities.map_or(String::new(), |abilities| abilities.to_string()),
        Err(error) => error.to_string(),
    }
}

impl DeviceList {
    pub fn show(&mut self, ui: &mut Ui, state: &AppState) {
        self.abilities
            .extend(Task::poll(&mut self.asking).into_iter().flatten());
        if self.abilities.is_empty() && self.asking.is_none() && !state.devices.is_empty() {
            let devices: Vec<_> = state.devices.iter().map(|(device, _)| *device).collect();
            self.asking = Some(Task::spawn(&state.wake, || {
                devices.into_iter().map(abilities).collect()
            }));
        }
        for (index, (device, info)) in state.devices.iter().enumerate() {
            heading(
                ui,
                &format!("{}:{}  {}", device.backend, device.index, info.name),
            );
            let kind = if info.gpu { "GPU" } else { "CPU" };
            let memory = info
                .memory
                .map(|bytes| format!(", {}B of memory", amount(bytes as f64)));
            ui.label(format!(
                "{kind}, {}{}",
                info.driver,
                memory.unwrap_or_default()
            ));
            if let Some(abilities) = self.abilities.get(index) {
                ui.label(abilities);
            }
        }
    }
}
