//! The options that choose a device.

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use flamewright_engine::Backend;
use flamewright_lab::backends::{self, Kind};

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
    pub fn named(&self) -> Option<Kind> {
        match self.backend {
            Choice::Auto => None,
            Choice::Cuda => Some(Kind::Cuda),
            Choice::Wgpu => Some(Kind::Wgpu),
            Choice::Cpu => Some(Kind::Cpu),
        }
    }

    pub fn kind(&self) -> Kind {
        self.named().unwrap_or_else(backends::preferred)
    }

    /// `auto` passes over a GPU that is listed but cannot be opened, such as one too old for CUDA, and says so.
    pub fn open(&self) -> Result<(Kind, Box<dyn Backend>)> {
        let mut candidates = backends::by_preference();
        loop {
            let kind = self.named().or_else(|| candidates.next()).unwrap_or(Kind::Cpu);
            match open(kind, self.device) {
                Err(error) if self.named().is_none() && self.device == 0 && kind != Kind::Cpu => {
                    note(format_args!("warning: {error:#}"))
                }
                opened => return Ok((kind, opened?)),
            }
        }
    }
}

pub fn open_untuned(kind: Kind, index: usize) -> Result<Box<dyn Backend>> {
    kind.open(index).with_context(|| format!("the {kind} backend is unavailable"))
}

/// Opens a device with the tuning that is stored for it.
pub fn open(kind: Kind, index: usize) -> Result<Box<dyn Backend>> {
    let mut backend = open_untuned(kind, index)?;
    if let Err(error) = backends::apply_tuning(kind, backend.as_mut()) {
        note(format_args!("warning: going on untuned: {error}"));
    }
    Ok(backend)
}
