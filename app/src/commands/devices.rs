//! `flamewright devices`

use std::collections::BTreeMap;
use std::process::{Command, Stdio};

use anyhow::Result;
use flamewright_auto::self_test::{self, Verdict};
use flamewright_auto::{BackendKind, DeviceId};
use flamewright_engine::{DeviceInfo, Error};
use serde::Serialize;
use serde_json::json;
use sysinfo::System;

use crate::report;

/// The starts of the environment variables that change which devices are seen, or how they are used.
const VARIABLES: [&str; 9] = [
    "FLAMEWRIGHT_",
    "CUDA_VISIBLE_DEVICES",
    "WGPU_",
    "VK_",
    "MESA_",
    "DRI_PRIME",
    "XDG_SESSION_TYPE",
    "XDG_CURRENT_DESKTOP",
    "RAYON_NUM_THREADS",
];

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright devices
  flamewright devices --report
  flamewright devices --json")]
pub struct Arguments {
    /// Print what a bug report needs, and test each GPU's picture against the CPU's
    #[arg(long)]
    report: bool,
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Device {
    #[serde(flatten)]
    info: DeviceInfo,
    details: Option<String>,
    /// The verdict of the last self-test, if there has been one.
    self_test: Option<Verdict>,
    /// Why the report's self-test came to no verdict.
    self_test_error: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let system = arguments.report.then(system);
    // These lines come before any driver starts, so that they are there even if one crashes.
    for (name, value) in system.iter().flatten().filter(|_| !arguments.json) {
        report::line(format_args!("{name}: {value}"))?;
    }
    let mut backends = Vec::new();
    for kind in BackendKind::ALL {
        let devices = examine(kind, arguments.report);
        if !arguments.json {
            print(kind, &devices, arguments.report)?;
        }
        let unavailable = devices.as_ref().err().map(ToString::to_string);
        backends.push(json!({ "backend": kind, "unavailable": unavailable, "devices": devices.unwrap_or_default() }));
    }
    let auto = flamewright_auto::preferred();
    if arguments.json {
        let system = system.map(BTreeMap::from_iter);
        return report::json(
            &json!({ "auto": auto.backend, "auto_device": auto.index, "backends": backends, "system": system }),
        );
    }
    match auto.index {
        0 => report::line(format_args!("--backend auto takes {}.", auto.backend)),
        _ => report::line(format_args!("--backend auto takes {auto}.")),
    }
}

/// Facts about the program and its surroundings, each with its name.
fn system() -> Vec<(String, String)> {
    let ffmpeg = Command::new("ffmpeg")
        .arg("-version")
        .stdin(Stdio::null())
        .output();
    let ffmpeg = ffmpeg.ok().and_then(|output| {
        let printed = String::from_utf8_lossy(&output.stdout);
        printed.split_whitespace().nth(2).map(str::to_owned)
    });
    let facts = [
        ("flamewright", env!("CARGO_PKG_VERSION").into()),
        (
            "built_for",
            format!("{} {}", std::env::consts::OS, std::env::consts::ARCH),
        ),
        (
            "system",
            System::long_os_version().unwrap_or("unknown".into()),
        ),
        (
            "kernel",
            System::kernel_version().unwrap_or("unknown".into()),
        ),
        ("ffmpeg", ffmpeg.unwrap_or("not found".into())),
    ];
    let variables = std::env::vars_os()
        .map(|(name, value)| (name.display().to_string(), value.display().to_string()))
        .filter(|(name, _)| VARIABLES.iter().any(|start| name.starts_with(start)));
    let facts = facts.into_iter().map(|(name, value)| (name.into(), value));
    facts.chain(variables).collect()
}

/// A backend's devices. With `tests`, all but the CPU are tested now.
fn examine(backend: BackendKind, tests: bool) -> Result<Vec<Device>, Error> {
    let examine = |info: DeviceInfo| {
        let device = DeviceId {
            backend,
            index: info.index,
        };
        let verdict = match tests && device != DeviceId::CPU {
            true => self_test::run(device).map(Some),
            false => Ok(self_test::remembered(device)),
        };
        Device {
            details: backend.details(info.index),
            self_test_error: verdict.as_ref().err().map(ToString::to_string),
            self_test: verdict.ok().flatten(),
            info,
        }
    };
    Ok(backend.devices()?.into_iter().map(examine).collect())
}

fn print(kind: BackendKind, devices: &Result<Vec<Device>, Error>, in_full: bool) -> Result<()> {
    let devices = match devices {
        Ok(devices) => devices,
        Err(reason) => return report::line(format_args!("{kind:<4}    unavailable: {reason}")),
    };
    for device in devices {
        let info = &device.info;
        let mut facts = vec![info.driver.clone()];
        facts.extend(
            info.memory
                .map(|bytes| format!("{:.0} GiB", bytes as f64 / f64::from(1 << 30))),
        );
        facts.extend((kind != BackendKind::Cpu && !info.gpu).then(|| "software".into()));
        report::line(format_args!(
            "{kind:<4} {}  {} ({})",
            info.index,
            info.name,
            facts.join(", ")
        ))?;

        let verdict = match device.self_test {
            Some(Verdict::WrongPicture) => {
                Some("self-test: WRONG PICTURE, so it is never chosen automatically".into())
            }
            Some(Verdict::Passed) => in_full.then(|| "self-test: passed".into()),
            None => device
                .self_test_error
                .as_ref()
                .map(|error| format!("self-test: FAILED: {error}")),
        };
        for line in device.details.iter().filter(|_| in_full).chain(&verdict) {
            report::line(format_args!("        {line}"))?;
        }
    }
    Ok(())
}
