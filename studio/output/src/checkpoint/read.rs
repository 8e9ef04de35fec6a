//! Opens a checkpoint, and trusts none of it before its checksum.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::Path;

use flamewright_engine::Error;
use flamewright_engine::work::MAX_ITERATIONS;

use super::row::CELL_BYTES;
use super::{Checkpoint, Header, MAGIC, Place, VERSION, refusal};
use crate::streams::{self, Tee};

struct Scan<R> {
    file: BufReader<R>,
    offset: u64,
    sum: crc32fast::Hasher,
    buffer: Vec<u8>,
}

impl<R: Read> Scan<R> {
    /// The buffer grows with what is there, not with what a damaged length claims.
    fn bytes(&mut self, length: u32) -> io::Result<&[u8]> {
        self.buffer.clear();
        if (&mut self.file)
            .take(length.into())
            .read_to_end(&mut self.buffer)?
            < length as usize
        {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        self.offset += u64::from(length);
        self.sum.update(&self.buffer);
        Ok(&self.buffer)
    }

    fn array<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        self.bytes(N as u32).map(bytemuck::pod_read_unaligned)
    }

    fn word(&mut self) -> io::Result<u32> {
        self.array().map(u32::from_le_bytes)
    }
}

fn damaged(how: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("the checkpoint is damaged: {how}"))
}

fn scan(file: impl Read) -> io::Result<(Header, Vec<Place>)> {
    let file = BufReader::with_capacity(1 << 18, file);
    let mut scan = Scan {
        file,
        offset: 0,
        sum: crc32fast::Hasher::new(),
        buffer: Vec::new(),
    };
    let magic = scan.array();
    if !MAGIC.starts_with(&scan.buffer) {
        return Err(io::Error::other("this is not a checkpoint"));
    }
    let (_, version): ([u8; MAGIC.len()], _) = (magic?, scan.word()?);
    if version != VERSION {
        let reason = format!(
            "the checkpoint has format version {version}, and this release reads version {VERSION}"
        );
        return Err(io::Error::other(reason));
    }
    let length = scan.word()?;
    let header: Header = serde_json::from_slice(scan.bytes(length)?).map_err(damaged)?;
    let mut places = Vec::new();
    for row in 0..header.row_count() {
        let (iterations, length) = (u64::from_le_bytes(scan.array()?), scan.word()?);
        if iterations > MAX_ITERATIONS as u64
            || u64::from(length) > CELL_BYTES * u64::from(header.columns)
        {
            return Err(damaged(format_args!("row {row} makes no sense")));
        }
        places.push(Place {
            iterations,
            offset: scan.offset,
            length,
        });
        scan.bytes(length)?;
    }
    if scan.sum.clone().finalize() != scan.word()? {
        return Err(damaged("its checksum is wrong"));
    }
    if scan.bytes(1).is_ok() {
        return Err(damaged("it goes on after its end"));
    }
    Ok((header, places))
}

impl Checkpoint {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let failed = |error: io::Error| match error.kind() {
            ErrorKind::UnexpectedEof => refusal(path, "the checkpoint is truncated"),
            _ => refusal(path, error),
        };
        let ((header, places), file) = if streams::is_standard(path) {
            let copy = tempfile::tempfile().map_err(failed)?;
            (
                streams::input()
                    .and_then(|input| scan(Tee(input, &copy)))
                    .map_err(failed)?,
                copy,
            )
        } else if path.metadata().map_err(failed)?.is_file() {
            let file = File::open(path).map_err(failed)?;
            (scan(&file).map_err(failed)?, file)
        } else {
            return Err(refusal(path, "it is not a regular file"));
        };
        let expected = header
            .flame()
            .map_err(Error::from)
            .and_then(|flame| Header::new(&flame));
        if expected
            .map_err(|error| refusal(path, format!("its flame: {error}")))?
            .layout()
            != header.layout()
        {
            return Err(failed(damaged("its histogram does not fit its flame")));
        }
        Ok(Self {
            path: path.into(),
            file,
            header,
            places,
        })
    }
}
