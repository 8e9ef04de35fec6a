//! The options that choose a device.

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use flamewright_auto::self_test::{self, Verdict};
use flamewright_auto::{BackendKind, DeviceId, cards};
use flamewright_engine::{Backend, Error};

use crate::report::{note, warn};

pub type OpenDevice = (BackendKind, Box<dyn Backend>);

#[derive(Debug, Clone, Copy, PartialEq, ValueEnum)]
enum BackendChoice {
    /// CUDA if it is there, or else a GPU through wgpu, or else the CPU
    Auto,
    Cuda,
    Wgpu,
    Cpu,
}

#[derive(Args)]
pub struct Options {
    /// The backend to run on. It is an error to name one that this machine lacks
    #[arg(long, value_enum, ignore_case = true, default_value = "auto")]
    backend: BackendChoice,
    /// Which of the backend's devices, as `flamewright devices` numbers them
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub device: usize,
}

impl Options {
    pub fn named(&self) -> Option<BackendKind> {
        match self.backend {
            BackendChoice::Auto => None,
            BackendChoice::Cuda => Some(BackendKind::Cuda),
            BackendChoice::Wgpu => Some(BackendKind::Wgpu),
            BackendChoice::Cpu => Some(BackendKind::Cpu),
        }
    }

    pub fn kind(&self) -> BackendKind {
        self.named()
            .unwrap_or_else(|| flamewright_auto::preferred().backend)
    }

    /// `auto` passes over a GPU that fails its self-test or cannot be opened, and says so.
    pub fn open(&self) -> Result<OpenDevice> {
        if self.named().is_none() && self.device == 0 {
            let (device, backend) = flamewright_auto::open_best(warn_of_passing_over)?;
            log_automatic_choice(device.backend);
            return Ok((device.backend, tuned(device, backend)));
        }
        let kind = self.kind();
        log::info!("the options choose device {} of {kind}", self.device);
        Ok((kind, open(kind, self.device)?))
    }
}

fn warn_of_passing_over(gpu: DeviceId, error: Error) {
    warn(format_args!("{gpu} is passed over: {error}"));
}

/// Logs why `auto` passed over each backend that it would have preferred.
fn log_automatic_choice(chosen: BackendKind) {
    // Listing a backend's devices starts its driver, which is slow.
    if !log::log_enabled!(log::Level::Info) {
        return;
    }
    for kind in BackendKind::ALL
        .into_iter()
        .take_while(|&kind| kind != chosen)
    {
        let reason = match kind.devices() {
            Err(error) => error.to_string(),
            Ok(devices) if devices.iter().any(|device| device.gpu) => {
                "its GPU cannot be used".into()
            }
            Ok(_) => {
                "it has only GPUs that software imitates, which are slower than the CPU".into()
            }
        };
        log::info!("--backend auto passes over {kind}: {reason}");
    }
    log::info!("--backend auto takes {chosen}, the first of cuda, wgpu and cpu that will do");
}

// The options of a command that can share its work among devices.
#[derive(Args, Clone)]
pub struct PoolOptions {
    /// The backend to run on. It is an error to name one that this machine lacks
    #[arg(long, value_enum, ignore_case = true, default_value = "auto")]
    backend: BackendChoice,
    /// Which of the backend's devices, as `flamewright devices` numbers them; `all` GPUs; or a list such as cuda:0,wgpu:1,cpu
    #[arg(long, value_name = "N|all|LIST", default_value = "0", value_parser = parse_devices)]
    device: Devices,
}

#[derive(Clone)]
enum Devices {
    All,
    /// Each device's backend, by default that of `--backend`, and its index.
    Listed(Vec<(Option<BackendChoice>, usize)>),
}

fn parse_devices(text: &str) -> Result<Devices, &'static str> {
    if text.trim().eq_ignore_ascii_case("all") {
        return Ok(Devices::All);
    }
    let backend = |name: &str| BackendChoice::from_str(name.trim(), true).ok();
    let index = |number: &str| number.trim().parse().ok();
    let device = |item: &str| match item.split_once(':') {
        Some((name, number)) => Some((Some(backend(name)?), index(number)?)),
        None => index(item)
            .map(|index| (None, index))
            .or_else(|| Some((Some(backend(item)?), 0))),
    };
    let listed = text.split(',').map(device).collect::<Option<_>>();
    listed
        .map(Devices::Listed)
        .ok_or("it must be a number, `all`, or a list such as 0,1 or cuda:0,wgpu:1,cpu")
}

impl PoolOptions {
    /// Opens at least one device, and says which. `all` passes over a GPU that cannot be used, and where there is
    /// no GPU it means the first device.
    pub fn open(&self) -> Result<Vec<OpenDevice>> {
        let first = Options {
            backend: self.backend,
            device: 0,
        };
        let mut opened = Vec::new();
        match &self.device {
            Devices::All => {
                for (kind, index) in cards::all(first.named(), warn_of_passing_over) {
                    match open(kind, index) {
                        Ok(backend) => opened.push((kind, backend)),
                        Err(error) => warn(format_args!("{error:#}")),
                    }
                }
            }
            Devices::Listed(listed) => {
                for &(backend, device) in listed {
                    opened.push(
                        Options {
                            backend: backend.unwrap_or(self.backend),
                            device,
                        }
                        .open()?,
                    );
                }
            }
        }
        if opened.is_empty() {
            opened.push(first.open()?);
        }
        for (kind, backend) in &opened {
            note(format_args!(
                "Rendering on {kind}: {} ({})",
                backend.device().name,
                backend.device().driver
            ));
        }
        Ok(opened)
    }
}

/// Says so if the CPU has drawn the last picture in a device's place.
pub fn note_fallback(backend: &dyn Backend) {
    if let Some(reason) = backend.fallback_reason() {
        note(format_args!("The CPU has rendered it, because {reason}."));
    }
}

pub fn open_untuned(kind: BackendKind, index: usize) -> Result<Box<dyn Backend>> {
    kind.open(index)
        .with_context(|| format!("the {kind} backend is unavailable"))
}

/// Opens a device with the tuning that is stored for it.
pub fn open(kind: BackendKind, index: usize) -> Result<Box<dyn Backend>> {
    let device = DeviceId {
        backend: kind,
        index,
    };
    let backend = open_untuned(kind, index)?;
    if kind != BackendKind::Cpu && self_test::remembered(device) == Some(Verdict::WrongPicture) {
        warn(format_args!(
            "{device} is used as asked, but {}",
            self_test::WRONG_PICTURE
        ));
    }
    Ok(tuned(device, backend))
}

fn tuned(device: DeviceId, mut backend: Box<dyn Backend>) -> Box<dyn Backend> {
    log::info!(
        "{device} is open: {} ({})",
        backend.device().name,
        backend.device().driver
    );
    if let Err(error) = flamewright_output::tuned::apply_tuning(device.backend, backend.as_mut()) {
        warn(format_args!("going on untuned: {error}"));
    }
    backend
}

/// One of the `devices` in a command's JSON.
pub fn json(kind: BackendKind, backend: &dyn Backend) -> serde_json::Value {
    serde_json::json!({ "backend": kind, "device": backend.device() })
}
