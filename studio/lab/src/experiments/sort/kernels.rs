//! Compiles the sort's kernels in the sizes that suit a device.

use flamewright_auto::BackendKind;
use flamewright_engine::gpu::{Abilities, Code};
use flamewright_shaders::lab::sort as wgsl;

use super::host;
use super::unroll::unrolled;
use crate::harness::{Error, KernelId, KernelRunner};

/// The histograms and the prefix sum have a thread for each digit.
const DIGITS: u32 = host::DIGITS as u32;
/// The tiles whose counts one block of the prefix sum adds up. sort.cu has the same number.
pub const TILES_PER_GROUP: u32 = 64;
/// The keys per tile, and the most threads of the split. sort.cu has the same numbers.
const CUDA_TILE: u32 = 10_240;
const SPLIT_THREADS: u32 = 512;
/// A larger tile in WGSL would need more registers than it is worth.
const MAX_WGSL_TILE: u32 = 7680;
/// The most tables of counters that the split has in WGSL.
const MAX_TABLES: u32 = 16;
/// The lanes of a warp in the split without subgroups.
const PLAIN_LANES: u32 = 16;

/// A kernel's name in the results, with the kernel or with what the device lacks for it.
pub type Entry = (&'static str, Result<KernelId, &'static str>);

pub struct Kernels {
    /// The keys that one block takes.
    pub tile: u32,
    /// The full sort uses the first histogram and the first split that the device has.
    pub histograms: Vec<Entry>,
    pub splits: Vec<Entry>,
    pub scan_tiles: KernelId,
    pub scan_groups: KernelId,
}

impl Kernels {
    pub fn compile(runner: &mut dyn KernelRunner, backend: BackendKind) -> Result<Self, Error> {
        let abilities = runner.abilities();
        let cuda = backend == BackendKind::Cuda;
        let tile = if cuda {
            CUDA_TILE
        } else {
            wgsl_tile(abilities.block_shared_bytes)?
        };
        let mut compiler = Compiler {
            runner,
            abilities,
            tile,
        };
        let mut splits = vec![("split", compiler.subgroup_split()?)];
        if !cuda {
            let plain = compiler.split(&[wgsl::SPLIT_PLAIN], DIGITS, PLAIN_LANES)?;
            splits.push(("split without subgroups", Ok(plain)));
        }
        Ok(Self {
            tile,
            splits,
            histograms: compiler.histograms()?,
            scan_tiles: compiler.kernel("scan_tiles", &[wgsl::SCAN], DIGITS, &[])?,
            scan_groups: compiler.kernel("scan_groups", &[wgsl::SCAN], DIGITS, &[])?,
        })
    }
}

/// The largest tile that fits into shared memory beside the split's tables, its moves and its sums of warps.
fn wgsl_tile(shared_bytes: u32) -> Result<u32, Error> {
    const OTHER_WORDS: u32 = (MAX_TABLES + 1) * DIGITS + 2 * MAX_TABLES;
    match (shared_bytes / 4).saturating_sub(OTHER_WORDS) / SPLIT_THREADS * SPLIT_THREADS {
        0 => Err(Error::Setting(format!(
            "the split needs {} bytes of shared memory, and the device has {shared_bytes}",
            4 * (OTHER_WORDS + SPLIT_THREADS)
        ))),
        tile => Ok(tile.min(MAX_WGSL_TILE)),
    }
}

struct Compiler<'a> {
    runner: &'a mut dyn KernelRunner,
    abilities: Abilities,
    tile: u32,
}

impl Compiler<'_> {
    fn histograms(&mut self) -> Result<Vec<Entry>, Error> {
        let subgroup = self.abilities.subgroup;
        let plain = [wgsl::COUNT];
        let ballots = [wgsl::COUNT, wgsl::BALLOT, wgsl::COUNT_BALLOT];
        let any_subgroups = subgroup
            .map(|_| &ballots[..])
            .ok_or("this adapter has no subgroups");
        let subgroups_of_32 = (subgroup == Some([32; 2]))
            .then_some(&ballots[..])
            .ok_or("the kernel needs subgroups of exactly 32 lanes");
        let histograms = [
            ("shared atomics", "count_atomic", Ok(&plain[..])),
            ("a bank a lane", "count_banked", Ok(&plain[..])),
            ("ballot and popcount", "count_ballot", any_subgroups),
            ("5-bit ballot", "count_ballot5", subgroups_of_32),
            ("short segments", "count_segments", Ok(&plain[..])),
        ];
        let compile = |(name, kernel, files)| match files {
            Ok(files) => Ok((name, Ok(self.kernel(kernel, files, DIGITS, &[])?))),
            Err(lacking) => Ok((name, Err(lacking))),
        };
        histograms.into_iter().map(compile).collect()
    }

    fn subgroup_split(&mut self) -> Result<Result<KernelId, &'static str>, Error> {
        let Some([min_lanes, _]) = self.abilities.subgroup.filter(|lanes| lanes[0] >= 8) else {
            return Ok(Err("this adapter has no subgroups of at least 8 lanes"));
        };
        let large = self.abilities.block_threads >= SPLIT_THREADS
            && SPLIT_THREADS / min_lanes <= MAX_TABLES;
        let threads = if large { SPLIT_THREADS } else { DIGITS };
        self.split(&[wgsl::BALLOT, wgsl::SPLIT_SUBGROUPS], threads, min_lanes)
            .map(Ok)
    }

    fn split(&mut self, files: &[&str], threads: u32, min_lanes: u32) -> Result<KernelId, Error> {
        let settings = [
            ("MIN_LANES", min_lanes),
            ("DIGIT_WARPS", DIGITS / min_lanes),
            ("TABLES", MAX_TABLES.min(threads / min_lanes)),
        ];
        self.kernel(
            "split",
            &[&[wgsl::SPLIT], files].concat(),
            threads,
            &settings,
        )
    }

    fn kernel(
        &mut self,
        name: &'static str,
        wgsl_files: &[&str],
        threads: u32,
        more_settings: &[(&'static str, u32)],
    ) -> Result<KernelId, Error> {
        let mut settings = vec![
            ("TILE", self.tile),
            ("EACH", self.tile / threads),
            ("TILES_PER_GROUP", TILES_PER_GROUP),
        ];
        settings.extend(self.abilities.subgroup.map(|[_, most]| ("MAX_LANES", most)));
        settings.extend(more_settings);
        self.runner.kernel(&Code {
            name,
            ptx: flamewright_kernels::lab::SORT,
            wgsl: unrolled(&(wgsl::TILE.to_owned() + &wgsl_files.concat()), &settings),
            settings,
            threads,
            buffers: 3,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tile_grows_with_shared_memory() {
        let tiles = [16, 32, 48, 64].map(|kibibytes| wgsl_tile(kibibytes << 10).ok());
        assert_eq!(tiles, [None, Some(3584), Some(7680), Some(7680)]);
    }
}
