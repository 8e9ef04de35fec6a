//! `flamewright bench occupancy`

use anyhow::Result;
use flamewright_lab::occupancy::{Block, Capability, Limit, Occupancy};
use serde::Serialize;

use crate::report;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  flamewright bench occupancy --cc 9.0 --threads 256 --registers 40 --shared 16384"
)]
pub struct Arguments {
    /// Compute capability, from 1.0 to 12.1
    #[arg(long)]
    cc: Capability,
    /// Threads a block
    #[arg(long)]
    threads: u32,
    /// Registers a thread
    #[arg(long)]
    registers: u32,
    /// Bytes of shared memory a block, static and dynamic together
    #[arg(long, default_value_t = 0)]
    shared: u32,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    cc: String,
    #[serde(flatten)]
    block: Block,
    #[serde(flatten)]
    found: Occupancy,
}

pub fn run(
    &Arguments {
        cc,
        threads,
        registers,
        shared,
        json,
    }: &Arguments,
) -> Result<()> {
    let block = Block {
        threads,
        registers,
        shared,
    };
    let found = cc.occupancy(block)?;
    if json {
        return report::json(&Answer {
            cc: cc.to_string(),
            block,
            found,
        });
    }
    let Occupancy {
        blocks,
        warps,
        max_warps,
        block_limits: limits,
        ..
    } = found;
    let percent = 100.0 * found.occupancy;
    report::line(format_args!(
        "Occupancy {percent:.1}%: {blocks} blocks and {warps} of {max_warps} warps a multiprocessor"
    ))?;
    report::line("resource       a block gets  blocks")?;
    let rows = [
        (Limit::Warps, threads.div_ceil(32), Some(limits.warps)),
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
    for (limit, allocated, blocks) in rows {
        let name = limit.name();
        let blocks = blocks.map_or("any".into(), |blocks| blocks.to_string());
        let mark = if found.limited_by.contains(&limit) {
            "  the limit"
        } else {
            ""
        };
        report::line(format_args!("{name:<13} {allocated:>13} {blocks:>7}{mark}"))?;
    }
    if blocks == 0 {
        report::line("One block needs more registers than it may have, so its launch would fail.")
    } else {
        Ok(())
    }
}
