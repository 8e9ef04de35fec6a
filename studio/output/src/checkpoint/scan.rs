//! Finds the header and the rows of a checkpoint, and verifies its checksum on all cores.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Write};

use flamewright_engine::work::MAX_ITERATIONS;
use rayon::prelude::*;

use super::header::{Header, VERSION};
use super::row::{MAX_CELL_BYTES, PREFIX_BYTES, RowEntry};
use crate::content::CHECKPOINT_MAGIC;

/// The bytes that a thread reads and sums at a time.
const CHECKSUM_BLOCK: usize = 1 << 18;

/// The parts of a checkpoint whose checksum is right.
pub struct Scanned {
    pub file: File,
    pub header: Header,
    pub rows: Vec<RowEntry>,
}

pub fn damaged(how: impl Display) -> io::Error {
    io::Error::other(format!("the checkpoint is damaged: {how}"))
}

pub fn scan_file(file: File) -> io::Result<Scanned> {
    let mut reader = BufReader::with_capacity(1 << 12, &file);
    let parts = find_parts(&mut reader, |reader, length| {
        reader.seek_relative(length.into())
    })?;
    verify(file, parts)
}

/// Copies a stream to a temporary file, and stops as soon as it shows not to be a checkpoint.
pub fn scan_stream(stream: impl Read) -> io::Result<Scanned> {
    let file = tempfile::tempfile()?;
    let mut reader = BufReader::with_capacity(1 << 18, Tee(stream, &file));
    let parts = find_parts(&mut reader, |reader, length| {
        io::copy(&mut reader.take(length.into()), &mut io::sink()).map(drop)
    })?;
    verify(file, parts)
}

struct Parts {
    header: Header,
    rows: Vec<RowEntry>,
    /// The checksum as stored, and the number of bytes before it.
    checksum: u32,
    length: u64,
}

/// Reads all but the rows' cells, which `skip` passes over.
fn find_parts<R: Read>(
    reader: &mut R,
    skip: impl Fn(&mut R, u32) -> io::Result<()>,
) -> io::Result<Parts> {
    let (header, mut offset) = read_header(reader)?;
    let mut rows = Vec::new();
    for number in 0..header.row_count() {
        let row = RowEntry::from_prefix(&read_array::<PREFIX_BYTES>(reader)?, offset);
        if row.iterations > MAX_ITERATIONS as u64
            || u64::from(row.length) > MAX_CELL_BYTES * u64::from(header.columns)
        {
            return Err(damaged(format_args!(
                "row {number} is too long or has too many iterations"
            )));
        }
        skip(reader, row.length)?;
        offset = row.end();
        rows.push(row);
    }
    let checksum = u32::from_le_bytes(read_array(reader)?);
    if read_array::<1>(reader).is_ok() {
        return Err(damaged("it goes on after its end"));
    }
    Ok(Parts {
        header,
        rows,
        checksum,
        length: offset,
    })
}

/// Also returns the position of the first row.
fn read_header(reader: &mut impl Read) -> io::Result<(Header, u64)> {
    if !CHECKPOINT_MAGIC.starts_with(&read_up_to(reader, CHECKPOINT_MAGIC.len() as u32)?) {
        return Err(io::Error::other("this is not a checkpoint"));
    }
    let version = u32::from_le_bytes(read_array(reader)?);
    if version != VERSION {
        return Err(io::Error::other(format!(
            "the checkpoint has format version {version}, and this release reads version {VERSION}"
        )));
    }
    let length = u32::from_le_bytes(read_array(reader)?);
    let json = read_up_to(reader, length)?;
    if json.len() < length as usize {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    let header = serde_json::from_slice(&json).map_err(damaged)?;
    Ok((header, (CHECKPOINT_MAGIC.len() + 8 + json.len()) as u64))
}

/// The result grows with the bytes that are there, not with what a damaged length claims.
fn read_up_to(reader: &mut impl Read, length: u32) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(length.into()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_array<const N: usize>(reader: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    reader.read_exact(&mut bytes).map(|()| bytes)
}

fn verify(file: File, parts: Parts) -> io::Result<Scanned> {
    let sum_of_block = |buffer: &mut Vec<u8>, block: usize| {
        let offset = block as u64 * CHECKSUM_BLOCK as u64;
        buffer.resize(
            (parts.length - offset).min(CHECKSUM_BLOCK as u64) as usize,
            0,
        );
        read_at(&file, buffer, offset)?;
        let mut sum = crc32fast::Hasher::new();
        sum.update(buffer);
        io::Result::Ok(sum)
    };
    let sum = (0..parts.length.div_ceil(CHECKSUM_BLOCK as u64) as usize)
        .into_par_iter()
        .map_init(Vec::new, sum_of_block)
        .try_reduce(crc32fast::Hasher::new, |mut earlier, later| {
            earlier.combine(&later);
            Ok(earlier)
        })?;
    if sum.finalize() != parts.checksum {
        return Err(damaged("its checksum is wrong"));
    }
    Ok(Scanned {
        file,
        header: parts.header,
        rows: parts.rows,
    })
}

/// Fills `bytes` from a position in the file. Several threads may do so at once.
#[cfg(unix)]
pub fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset)
}

#[cfg(windows)]
pub fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    let mut filled = 0;
    while filled < bytes.len() {
        match std::os::windows::fs::FileExt::seek_read(
            file,
            &mut bytes[filled..],
            offset + filled as u64,
        )? {
            0 => return Err(ErrorKind::UnexpectedEof.into()),
            length => filled += length,
        }
    }
    Ok(())
}

/// A reader that also writes all that it reads.
struct Tee<R, W>(R, W);

impl<R: Read, W: Write> Read for Tee<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1.write_all(&buffer[..length]).map(|()| length)
    }
}
