//! A checkpoint, with the length of its header and its checksum put right so that the rest is read.
#![no_main]

use flamewright_fuzz::file_of;
use flamewright_output::Shard;
use flamewright_output::checkpoint::{Checkpoint, merge};

/// After the magic bytes and the version.
const LENGTH_AT: usize = 12;
const HEADER_AT: usize = LENGTH_AT + 4;

fn repaired(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = bytes[..bytes.len().checked_sub(4)?].to_vec();
    let length = bytes
        .get(HEADER_AT..)?
        .windows(2)
        .position(|pair| pair == b"]}")?
        + 2;
    bytes[LENGTH_AT..HEADER_AT].copy_from_slice(&(length as u32).to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Some(bytes)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = file_of(repaired(bytes).as_deref().unwrap_or(bytes));
    let Ok(checkpoint) = Checkpoint::open(file.path()) else {
        return;
    };
    let flame = checkpoint.flame().unwrap();
    drop((
        checkpoint.quality(),
        checkpoint.is_even(),
        checkpoint.is_complete(&flame, Shard::WHOLE),
    ));
    // Merging decodes each row.
    let iterations = checkpoint.iterations();
    if merge(&[checkpoint], &file.path().into()).is_ok() {
        assert_eq!(
            Checkpoint::open(file.path()).unwrap().iterations(),
            iterations
        );
    }
});
