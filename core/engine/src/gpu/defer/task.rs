//! Shares the splitting or the gathering of a log among blocks.

/// One block's work: one of `parts` equal parts of a bin in all segments of the log, or of a tile's queue.
#[repr(C)]
#[derive(Debug, Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Task {
    /// The number of the bin or the tile.
    destination: u32,
    /// The bin's place in a segment, or the queue's in its buffer, in groups of four words.
    start: u32,
    size: u32,
    part: u16,
    parts: u16,
}

/// A bin or a queue.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Span {
    /// The span's place and length, in groups of four words.
    pub start: u32,
    pub size: u32,
    /// The groups that are expected to be read from it.
    pub load: u64,
}

/// Cuts the spans into tasks of at most about `most_groups`. An empty span gets none.
///
/// The longest tasks come first, so that blocks end together. Tasks of about the same length stay in their order, since
/// neighbours in the log share lines of the cache.
pub fn tasks(spans: impl Iterator<Item = Span>, most_groups: u64) -> Vec<Task> {
    let mut by_length: [Vec<Task>; 16] = Default::default();
    for (destination, Span { start, size, load }) in
        (0..).zip(spans).filter(|(_, span)| span.size > 0)
    {
        let parts = load.div_ceil(most_groups).clamp(1, u16::MAX.into());
        let class = (16 * load / parts / most_groups).min(15);
        let parts = parts as u16;
        by_length[15 - class as usize].extend((0..parts).map(|part| Task {
            destination,
            start,
            size,
            part,
            parts,
        }));
    }
    by_length.concat()
}

/// Each size with the sum of those before it.
pub fn starts_and_sizes(sizes: &[u32]) -> impl Iterator<Item = (u32, u32)> {
    sizes.iter().scan(0, |next, &size| {
        Some((std::mem::replace(next, *next + size), size))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hot_span_is_cut_and_an_empty_one_gets_no_task() {
        let spans = starts_and_sizes(&[1, 0, 100]).map(|(start, size)| Span {
            start,
            size,
            load: 10 * u64::from(size),
        });
        let summary: Vec<_> = tasks(spans, 400)
            .iter()
            .map(|task| (task.destination, task.start, task.part, task.parts))
            .collect();
        assert_eq!(
            summary,
            [(2, 1, 0, 3), (2, 1, 1, 3), (2, 1, 2, 3), (0, 0, 0, 1)]
        );
    }
}
