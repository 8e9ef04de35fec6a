//! The options that choose a device.

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use flamewright_auto::{BackendKind, cards};
use flamewright_engine::Backend;

use crate::report::note;

#[derive(Debug, Clone, Copy, PartialEq, ValueEnum)]
enum Choice {
    /// CUDA if it is there, or else a GPU through wgpu, or else the CPU
    Auto,
    Cuda,
    Wgpu,
    Cpu,
}

#[derive(Args)]
pub struct Options {
    /// What to run on. A backend that is named and absent is an error
    #[arg(long, value_enum, ignore_case = true, default_value = "auto")]
    backend: Choice,
    /// Which of the backend's devices, as `flamewright devices` numbers them
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub device: usize,
}

impl Options {
    pub fn named(&self) -> Option<BackendKind> {
        match self.backend {
            Choice::Auto => None,
            Choice::Cuda => Some(BackendKind::Cuda),
            Choice::Wgpu => Some(BackendKind::Wgpu),
            Choice::Cpu => Some(BackendKind::Cpu),
        }
    }

    pub fn kind(&self) -> BackendKind {
        self.named().unwrap_or_else(flamewright_auto::preferred)
    }

    /// `auto` passes over a GPU that is listed but cannot be opened, such as one too old for CUDA, and says so.
    pub fn open(&self) -> Result<(BackendKind, Box<dyn Backend>)> {
        if self.named().is_none() && self.device == 0 {
            return flamewright_auto::first_to_open(
                |kind| open(kind, 0),
                |error| note(format_args!("warning: {error:#}")),
            );
        }
        let kind = self.kind();
        Ok((kind, open(kind, self.device)?))
    }
}

/// The options of a command that can share its work among devices.
#[derive(Args, Clone)]
pub struct Several {
    /// What to run on. A backend that is named and absent is an error
    #[arg(long, value_enum, ignore_case = true, default_value = "auto")]
    backend: Choice,
    /// Which of the backend's devices, as `flamewright devices` numbers them; `all` GPUs; or a list such as cuda:0,wgpu:1,cpu
    #[arg(long, value_name = "N|all|LIST", default_value = "0", value_parser = parse_devices)]
    device: Devices,
}

#[derive(Clone)]
enum Devices {
    All,
    /// Each with its own backend, or with that of `--backend`.
    Listed(Vec<(Option<Choice>, usize)>),
}

fn parse_devices(text: &str) -> Result<Devices, &'static str> {
    if text.trim().eq_ignore_ascii_case("all") {
        return Ok(Devices::All);
    }
    let backend = |name: &str| Choice::from_str(name.trim(), true).ok();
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

impl Several {
    /// Opens at least one device, and says which. `all` passes over a GPU that cannot be opened, and where there is
    /// no GPU it means the first device.
    pub fn open(&self) -> Result<Vec<(BackendKind, Box<dyn Backend>)>> {
        let first = Options {
            backend: self.backend,
            device: 0,
        };
        let mut opened = Vec::new();
        match &self.device {
            Devices::All => {
                for (kind, index) in cards::all(first.named()) {
                    match open(kind, index) {
                        Ok(backend) => opened.push((kind, backend)),
                        Err(error) => note(format_args!("warning: {error:#}")),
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

pub fn open_untuned(kind: BackendKind, index: usize) -> Result<Box<dyn Backend>> {
    kind.open(index)
        .with_context(|| format!("the {kind} backend is unavailable"))
}

/// Opens a device with the tuning that is stored for it.
pub fn open(kind: BackendKind, index: usize) -> Result<Box<dyn Backend>> {
    let mut backend = open_untuned(kind, index)?;
    if let Err(error) = flamewright_output::tuned::apply_tuning(kind, backend.as_mut()) {
        note(format_args!("warning: going on untuned: {error}"));
    }
    Ok(backend)
}
