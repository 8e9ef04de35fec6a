//! `flamewright bench occupancy`

use anyhow::Result;
use flamewright_auto::DeviceId;
use flamewright_lab::experiments::OCCUPANCY;
use flamewright_lab::occupancy::{Block, Capability, Limit, Occupancy};
use serde::Serialize;

use super::results;
use crate::report;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright bench occupancy --cc 9.0 --threads 256 --registers 40 --shared 16384
  flamewright bench occupancy --cc 8.6 --threads 128 --registers 64 --plot occupancy.svg

--save and --plot give the curves of occupancy against each of the three resources.")]
pub struct Arguments {
    /// Compute capability, from 1.0 to 12.1
    #[arg(long)]
    cc: Capability,
    /// Threads per block
    #[arg(long)]
    threads: u32,
    /// Registers per thread
    #[arg(long)]
    registers: u32,
    /// Bytes of shared memory per block, static and dynamic together
    #[arg(long, default_value_t = 0)]
    shared: u32,
    #[command(flatten)]
    results: results::Options,
}

#[derive(Serialize)]
struct Answer {
    cc: String,
    #[serde(flatten)]
    block: Block,
    #[serde(flatten)]
    found: Occupancy,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let destinations = arguments.results.open()?;
    let block = Block {
        threads: arguments.threads,
        registers: arguments.registers,
        shared: arguments.shared,
    };
    let (cc, found) = (arguments.cc.to_string(), arguments.cc.occupancy(block)?);
    let settings = [
        ("cc", cc.clone()),
        ("threads", block.threads.to_string()),
        ("registers", block.registers.to_string()),
        ("shared", block.shared.to_string()),
    ]
    .map(|(name, value)| (name.into(), value));
    destinations.show(table(block, &found))?;
    if arguments.results.json {
        report::json(&Answer { cc, block, found })?;
    }
    let curves = OCCUPANCY.run(DeviceId::CPU, &settings, false, &mut |_, _| true)?;
    destinations.save(&[curves])
}

fn table(block: Block, found: &Occupancy) -> String {
    let mut lines = vec![
        format!(
            "Occupancy {:.1}%: {} blocks and {} of {} warps per multiprocessor",
            100.0 * found.occupancy,
            found.blocks,
            found.warps,
            found.max_warps
        ),
        "resource          per block  blocks".into(),
    ];
    let limits = found.block_limits;
    let rows = [
        (Limit::Warps, block.threads.div_ceil(32), Some(limits.warps)),
        (
            Limit::Registers,
            found.allocated_registers,
            limits.registers,
        ),
        (
            Limit::SharedMemory,
            found.allocated_shared,
            limits.shared_memory,
        ),
    ];
    lines.extend(rows.map(|(limit, allocated, blocks)| {
        let blocks = blocks.map_or("any".into(), |blocks| blocks.to_string());
        let mark = if found.limited_by.contains(&limit) {
            "  the limit"
        } else {
            ""
        };
        format!("{limit:<13} {allocated:>13} {blocks:>7}{mark}")
    }));
    if found.blocks == 0 {
        lines.push(
            "One block needs more registers than it may have, so its launch would fail.".into(),
        );
    }
    lines.join("\n")
}
