//! `flamewright devices`

use anyhow::Result;
use flamewright_auto::BackendKind;
use serde_json::json;

use crate::report;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright devices
  flamewright devices --json")]
pub struct Arguments {
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let found = BackendKind::ALL.map(|kind| (kind, kind.devices()));
    let auto = flamewright_auto::preferred();
    if arguments.json {
        let backends = found.map(|(kind, devices)| {
            let unavailable = devices.as_ref().err().map(ToString::to_string);
            json!({ "backend": kind, "unavailable": unavailable, "devices": devices.unwrap_or_default() })
        });
        return report::json(&json!({ "auto": auto, "backends": backends }));
    }
    for (kind, devices) in found {
        match devices {
            Err(reason) => report::line(format_args!("{kind:<4}    unavailable: {reason}"))?,
            Ok(devices) => {
                for device in devices {
                    let mut facts = vec![device.driver];
                    facts.extend(
                        device
                            .memory
                            .map(|bytes| format!("{:.0} GiB", bytes as f64 / f64::from(1 << 30))),
                    );
                    facts.extend(
                        (kind != BackendKind::Cpu && !device.gpu).then(|| "software".into()),
                    );
                    report::line(format_args!(
                        "{kind:<4} {}  {} ({})",
                        device.index,
                        device.name,
                        facts.join(", ")
                    ))?;
                }
            }
        }
    }
    report::line(format_args!("--backend auto takes {auto}."))
}
