//! How many blocks of a CUDA kernel a multiprocessor holds, by the rules of NVIDIA's programming guide.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

const WARP: u32 = 32;
const KIB: u32 = 1024;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// What a multiprocessor of one compute capability has. Shared memory is in bytes, with the largest carve-out.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Capability {
    version: (u32, u32),
    warps: u32,
    blocks: u32,
    block_threads: u32,
    registers: u32,
    block_registers: u32,
    thread_registers: u32,
    /// Registers are allocated in multiples of this: per warp, or per block before capability 2.0.
    register_unit: u32,
    /// The number of partitions of the register file. All registers of a warp lie in one.
    partitions: u32,
    shared: u32,
    block_shared: u32,
    shared_unit: u32,
    /// The shared memory that the driver takes for itself in each block.
    reserved: u32,
}

/// Each version with its warps, blocks and KiB of shared memory per multiprocessor.
#[rustfmt::skip]
const VERSIONS: [((u32, u32), u32, u32, u32); 31] = [
    ((1, 0), 24, 8, 16), ((1, 1), 24, 8, 16), ((1, 2), 32, 8, 16), ((1, 3), 32, 8, 16),
    ((2, 0), 48, 8, 48), ((2, 1), 48, 8, 48),
    ((3, 0), 64, 16, 48), ((3, 2), 64, 16, 48), ((3, 5), 64, 16, 48), ((3, 7), 64, 16, 112),
    ((5, 0), 64, 32, 64), ((5, 2), 64, 32, 96), ((5, 3), 64, 32, 64),
    ((6, 0), 64, 32, 64), ((6, 1), 64, 32, 96), ((6, 2), 64, 32, 64),
    ((7, 0), 64, 32, 96), ((7, 2), 64, 32, 96), ((7, 5), 32, 16, 64),
    ((8, 0), 64, 32, 164), ((8, 6), 48, 16, 100), ((8, 7), 48, 16, 164), ((8, 8), 48, 16, 100), ((8, 9), 48, 24, 100),
    ((9, 0), 64, 32, 228),
    ((10, 0), 64, 32, 228), ((10, 1), 48, 24, 228), ((10, 3), 64, 32, 228), ((11, 0), 48, 24, 228),
    ((12, 0), 48, 24, 100), ((12, 1), 48, 24, 100),
];

impl Capability {
    pub fn new(version: (u32, u32)) -> Result<Self, Error> {
        let Some(&(_, warps, blocks, shared)) = VERSIONS.iter().find(|row| row.0 == version) else {
            let known = VERSIONS
                .map(|((major, minor), ..)| format!("{major}.{minor}"))
                .join(" ");
            return Err(Error(format!(
                "compute capability {}.{} is not one of {known}",
                version.0, version.1
            )));
        };
        let (registers, register_unit) = match version {
            (1, ..2) => (8 * KIB, 256),
            (1, _) => (16 * KIB, 512),
            (2, _) => (32 * KIB, 64),
            (3, 7) => (128 * KIB, 256),
            _ => (64 * KIB, 256),
        };
        let (shared_unit, reserved) = match version.0 {
            1 => (512, 0),
            2 => (128, 0),
            ..8 => (256, 0),
            _ => (128, KIB),
        };
        Ok(Self {
            version,
            warps,
            blocks,
            block_threads: if version.0 == 1 { 512 } else { 1024 },
            registers,
            block_registers: match version {
                (3, 2) | (5, 3) | (6, 2) => 32 * KIB,
                _ => registers.min(64 * KIB),
            },
            thread_registers: match version {
                (1, _) => 124,
                (2, _) | (3, 0) => 63,
                _ => 255,
            },
            register_unit,
            partitions: if matches!(version, (..3, _) | (6, 0)) {
                2
            } else {
                4
            },
            shared: shared * KIB,
            block_shared: if version.0 < 7 {
                shared.min(48) * KIB
            } else {
                shared * KIB - reserved
            },
            shared_unit,
            reserved,
        })
    }

    pub fn occupancy(&self, block: Block) -> Result<Occupancy, Error> {
        self.check(block)?;
        let warps = block.threads.div_ceil(WARP);
        let (allocated_registers, by_registers) = self.registers_for(warps, block.registers);
        let allocated_shared = (block.shared + self.reserved).next_multiple_of(self.shared_unit);
        let limits = BlockLimits {
            warps: (self.warps / warps).min(self.blocks),
            registers: by_registers,
            shared_memory: self.shared.checked_div(allocated_shared),
        };
        let each = [
            (Limit::Warps, Some(limits.warps)),
            (Limit::Registers, limits.registers),
            (Limit::SharedMemory, limits.shared_memory),
        ];
        let blocks = each
            .iter()
            .filter_map(|&(_, blocks)| blocks)
            .fold(u32::MAX, u32::min);
        Ok(Occupancy {
            blocks,
            warps: blocks * warps,
            max_warps: self.warps,
            occupancy: f64::from(blocks * warps) / f64::from(self.warps),
            limited_by: each
                .iter()
                .filter(|limit| limit.1 == Some(blocks))
                .map(|limit| limit.0)
                .collect(),
            block_limits: limits,
            allocated_registers,
            allocated_shared,
        })
    }

    /// Refuses a block that no device of this capability can launch.
    fn check(&self, block: Block) -> Result<(), Error> {
        let ranges = [
            (block.threads, 1, self.block_threads, "threads per block"),
            (
                block.registers,
                0,
                self.thread_registers,
                "registers per thread",
            ),
            (
                block.shared,
                0,
                self.block_shared,
                "bytes of shared memory per block",
            ),
        ];
        if let Some((asked, least, most, what)) = ranges
            .iter()
            .find(|(asked, least, most, _)| asked < least || asked > most)
        {
            return Err(Error(format!(
                "compute capability {self} allows {least} to {most} {what}, not {asked}"
            )));
        }
        Ok(())
    }

    /// The registers that a block is given, and how many such blocks there are registers for.
    fn registers_for(&self, warps: u32, registers: u32) -> (u32, Option<u32>) {
        if self.version.0 == 1 {
            let allocated = (warps.next_multiple_of(self.partitions) * WARP * registers)
                .next_multiple_of(self.register_unit);
            return (allocated, self.registers.checked_div(allocated));
        }
        let per_warp = (WARP * registers).next_multiple_of(self.register_unit);
        // A launch is checked as if the block had equally many warps in each partition, and on 6.0 as if on 6.1.
        let checked_warps = warps.next_multiple_of(if self.version.0 == 2 { 2 } else { 4 });
        let fits = checked_warps * per_warp <= self.block_registers;
        let blocks = (self.registers / self.partitions)
            .checked_div(per_warp)
            .map(|each| each * self.partitions / warps);
        (warps * per_warp, if fits { blocks } else { Some(0) })
    }
}

impl FromStr for Capability {
    type Err = Error;

    /// Reads `9.0`, `9` or `sm_90`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim().to_lowercase();
        let version = match (text.strip_prefix("sm_"), text.split_once('.')) {
            (Some(digits), _) => digits
                .parse()
                .ok()
                .map(|number: u32| (number / 10, number % 10)),
            (_, Some((major, minor))) => major.parse().ok().zip(minor.parse().ok()),
            _ => text.parse().ok().map(|major| (major, 0)),
        };
        Self::new(
            version
                .ok_or_else(|| Error("a compute capability is written as 9.0 or sm_90".into()))?,
        )
    }
}

impl fmt::Display for Capability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.version.0, self.version.1)
    }
}

/// What a kernel asks for.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Block {
    pub threads: u32,
    /// Registers per thread.
    pub registers: u32,
    /// Bytes of shared memory, static and dynamic together.
    pub shared: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Limit {
    /// The multiprocessor's limit on resident warps, or that on resident blocks.
    Warps,
    Registers,
    #[strum(to_string = "shared memory")]
    SharedMemory,
}

/// The blocks that each resource alone would allow. `None` means that the block does not use the resource.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct BlockLimits {
    pub warps: u32,
    pub registers: Option<u32>,
    pub shared_memory: Option<u32>,
}

/// What one multiprocessor holds.
#[derive(Debug, Clone, Serialize)]
pub struct Occupancy {
    pub blocks: u32,
    pub warps: u32,
    pub max_warps: u32,
    /// `warps` as a share of `max_warps`.
    pub occupancy: f64,
    pub limited_by: Vec<Limit>,
    pub block_limits: BlockLimits,
    /// The registers and the bytes of shared memory that one block is given, after rounding up.
    pub allocated_registers: u32,
    pub allocated_shared: u32,
}

#[cfg(test)]
mod tests {
    use super::Limit::*;
    use super::*;

    fn occupancy(
        capability: &str,
        threads: u32,
        registers: u32,
        shared: u32,
    ) -> Result<Occupancy, Error> {
        capability.parse::<Capability>()?.occupancy(Block {
            threads,
            registers,
            shared,
        })
    }

    #[test]
    fn cases_worked_by_hand() {
        let cases = [
            // 1280 registers per warp: 12 warps in each of 4 partitions.
            ("9.0", [256, 40, 16_384], 6, &[Registers][..]),
            // The reserved KiB costs the fourth block.
            ("sm_90", [128, 32, 57 * KIB], 3, &[SharedMemory]),
            ("8.6", [32, 16, 0], 16, &[Warps]),
            ("7.5", [1024, 64, 0], 1, &[Warps, Registers]),
            // 33 warps' worth of registers would fit, but 8 warps in each partition are all that do.
            ("12.0", [1024, 65, 0], 0, &[Registers]),
            // Three warps count as four: 1280 registers per block.
            ("1.0", [96, 10, 0], 6, &[Registers]),
            ("1.3", [256, 16, 4097], 3, &[SharedMemory]),
            // 704 registers per warp: 23 warps in each of 2 partitions.
            ("2.0", [192, 21, 0], 7, &[Registers]),
        ];
        for (capability, [threads, registers, shared], blocks, limits) in cases {
            let found = occupancy(capability, threads, registers, shared).unwrap();
            assert_eq!(
                (found.blocks, &found.limited_by[..]),
                (blocks, limits),
                "{capability}"
            );
        }
    }

    #[test]
    fn what_no_device_allows_is_refused_with_its_limit() {
        let message = |found: Result<Occupancy, Error>| found.unwrap_err().to_string();
        assert!(message(occupancy("4.0", 32, 8, 0)).contains("3.7 5.0"));
        assert!(message(occupancy("1.3", 1024, 8, 0)).contains("1 to 512 threads"));
        assert!(message(occupancy("9.0", 0, 8, 0)).contains("1 to 1024 threads"));
        assert!(message(occupancy("3.0", 32, 64, 0)).contains("63 registers"));
        assert!(message(occupancy("8.9", 32, 8, u32::MAX)).contains("101376 bytes"));
    }
}
