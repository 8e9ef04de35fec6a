//! Times each pass and the full sort on a GPU, and compares their whole output with the host's.

use std::time::{Duration, Instant};

use super::case::{Case, FULL_SORT, HISTOGRAMS, PASSES, SHIFT};
use super::host::DIGITS;
use super::kernels::{Entry, Kernels, TILES_PER_GROUP};
use crate::harness::{BufferId, Error, KernelId, KernelLaunch, KernelRunner, Session, Timing};

/// Under Vulkan a GPU lowers its clock while the host checks results, and short launches do not raise it again. So it
/// gets this much work before a timing, unless it has had that within `STAYS_AWAKE`.
const WAKING: Duration = Duration::from_millis(300);
const STAYS_AWAKE: Duration = Duration::from_secs(1);

/// One case on a GPU.
struct Sorter<'a> {
    runner: &'a mut dyn KernelRunner,
    kernels: &'a Kernels,
    case: &'a Case,
    tiles: u32,
    groups: u32,
    /// The keys are never written to, so that every repeat sorts the same input.
    keys: BufferId,
    outputs: [BufferId; 2],
    /// A row of counts for each tile, then one for each group of tiles, and one for all keys.
    counts: BufferId,
    woken: Option<Instant>,
}

pub fn run(
    session: &mut Session,
    runner: &mut dyn KernelRunner,
    kernels: &Kernels,
    case: &Case,
) -> Result<(), Error> {
    runner.free_buffers();
    let count = case.keys.len();
    let tiles = (count as u32).div_ceil(kernels.tile);
    let groups = tiles.div_ceil(TILES_PER_GROUP);
    let mut sorter = Sorter {
        keys: runner.buffer(count)?,
        outputs: [runner.buffer(count)?, runner.buffer(count)?],
        counts: runner.buffer((tiles + groups + 1) as usize * DIGITS)?,
        runner,
        kernels,
        case,
        tiles,
        groups,
        woken: None,
    };
    sorter.runner.write(sorter.keys, &case.keys)?;
    for histogram in &kernels.histograms {
        sorter.time_histogram(session, histogram)?;
    }
    sorter.time_scan(session)?;
    // A split writes wherever the earlier passes say, so it must not follow one that is wrong.
    if session.run.wrong_rows() == 0 {
        for split in &kernels.splits {
            sorter.time_split(session, split)?;
        }
    }
    let first = |entries: &[Entry]| entries.iter().find_map(|(_, kernel)| kernel.ok());
    match (
        session.run.wrong_rows(),
        first(&kernels.histograms),
        first(&kernels.splits),
    ) {
        (0, Some(histogram), Some(split)) => sorter.time_full_sort(session, histogram, split),
        _ => session.add(case.unavailable(FULL_SORT, "radix sort", "a pass was wrong")),
    }
}

impl Sorter<'_> {
    fn work(&self) -> f64 {
        self.case.keys.len() as f64
    }

    fn launch(
        &self,
        kernel: KernelId,
        blocks: u32,
        shift: u32,
        [from, to]: [BufferId; 2],
    ) -> KernelLaunch {
        KernelLaunch {
            kernel,
            blocks,
            arguments: [self.case.keys.len() as u32, shift, self.tiles, 0],
            buffers: vec![from, self.counts, to],
        }
    }

    /// A launch on the original keys, for timing a pass by itself.
    fn single_pass(&self, kernel: KernelId, blocks: u32) -> KernelLaunch {
        self.launch(kernel, blocks, SHIFT, [self.keys, self.outputs[0]])
    }

    fn scan_launches(&self) -> [KernelLaunch; 2] {
        [
            self.single_pass(self.kernels.scan_tiles, self.groups),
            self.single_pass(self.kernels.scan_groups, 1),
        ]
    }

    /// Times launches that can be repeated without changing their result.
    fn time(&mut self, session: &mut Session, launches: &[KernelLaunch]) -> Result<Timing, Error> {
        if session.device().gpu && self.woken.is_none_or(|woken| woken.elapsed() > STAYS_AWAKE) {
            let (started, many) = (Instant::now(), vec![launches; 100].concat());
            while started.elapsed() < WAKING {
                self.runner.run(&many, false)?;
            }
            self.woken = Some(Instant::now());
        }
        session.time(self.work(), || self.runner.run(launches, false))
    }

    fn time_histogram(&mut self, session: &mut Session, entry: &Entry) -> Result<(), Error> {
        self.time_pass(session, HISTOGRAMS, entry, self.counts, &self.case.counts)
    }

    /// The counts must hold the result of the prefix sum.
    fn time_split(&mut self, session: &mut Session, entry: &Entry) -> Result<(), Error> {
        self.time_pass(session, PASSES, entry, self.outputs[0], &self.case.split)
    }

    /// Times a kernel that has a block for each tile, and that must leave `expected` in `output`.
    fn time_pass(
        &mut self,
        session: &mut Session,
        chart: &str,
        &(name, kernel): &Entry,
        output: BufferId,
        expected: &[u32],
    ) -> Result<(), Error> {
        let launch = match kernel {
            Ok(kernel) => [self.single_pass(kernel, self.tiles)],
            Err(lacking) => return session.add(self.case.unavailable(chart, name, lacking)),
        };
        self.runner.zero(output)?;
        let timing = self.time(session, &launch)?;
        let found = self.runner.read(output, expected.len())?;
        session.add(self.case.row(chart, name, timing, &found, expected))
    }

    fn time_scan(&mut self, session: &mut Session) -> Result<(), Error> {
        let launches = self.scan_launches();
        let timing = session.time(self.work(), || {
            self.runner.write(self.counts, &self.case.counts)?;
            self.runner.run(&launches, false)
        })?;
        let (tiles, groups) = (self.tiles as usize, self.groups as usize);
        let sums = self
            .runner
            .read(self.counts, (tiles + groups + 1) * DIGITS)?;
        // The split finds a place by adding the words of three rows, and so does this.
        let place = |index: usize| {
            let (tile, digit) = (index / DIGITS, index % DIGITS);
            let rows = [
                tile,
                tiles + tile / TILES_PER_GROUP as usize,
                tiles + groups,
            ];
            rows.map(|row| sums[row * DIGITS + digit])
                .into_iter()
                .fold(0, u32::wrapping_add)
        };
        let places: Vec<_> = (0..tiles * DIGITS).map(place).collect();
        session.add(
            self.case
                .row(PASSES, "prefix sum", timing, &places, &self.case.places),
        )
    }

    fn time_full_sort(
        &mut self,
        session: &mut Session,
        histogram: KernelId,
        split: KernelId,
    ) -> Result<(), Error> {
        let [first, second] = self.outputs;
        let digits = [
            (0, [self.keys, first]),
            (8, [first, second]),
            (16, [second, first]),
            (24, [first, second]),
        ];
        let mut launches = Vec::new();
        for (shift, buffers) in digits {
            launches.push(self.launch(histogram, self.tiles, shift, buffers));
            launches.extend(self.scan_launches());
            launches.push(self.launch(split, self.tiles, shift, buffers));
        }
        let timing = self.time(session, &launches)?;
        let found = self.runner.read(second, self.case.keys.len())?;
        session.add(
            self.case
                .row(FULL_SORT, "radix sort", timing, &found, &self.case.sorted),
        )
    }
}
