//! A PNG that is written as its rows come.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, Sender, channel};

use flamewright_engine::{Format, Image};
use flamewright_flame::Flame;

const CHUNK_BYTES: usize = 1 << 20;

pub struct PngRows<W> {
    encoder: png::StreamWriter<'static, Spool>,
    encoded: Receiver<Vec<u8>>,
    out: W,
}

/// The encoder panics at some failed writes and overlooks others, so it is given a place where none fails.
struct Spool(Sender<Vec<u8>>);

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Nobody listens once the picture has been given up.
        let _ = self.0.send(bytes.into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<W: Write> PngRows<W> {
    /// The picture has the flame's size, and carries its XML.
    pub fn new(out: W, flame: &Flame, format: Format) -> io::Result<Self> {
        let (spool, encoded) = channel();
        let writer =
            flamewright_engine::image::png_writer(Spool(spool), flame.size, format, flame)?;
        Ok(Self {
            encoder: writer.into_stream_writer_with_size(CHUNK_BYTES)?,
            encoded,
            out,
        })
    }

    pub fn add(&mut self, rows: &Image) -> io::Result<()> {
        rows.with_png_samples(|samples| self.encoder.write_all(samples))?;
        self.encoded
            .try_iter()
            .try_for_each(|bytes| self.out.write_all(&bytes))
    }

    pub fn finish(mut self) -> io::Result<W> {
        self.encoder.finish()?;
        self.encoded
            .try_iter()
            .try_for_each(|bytes| self.out.write_all(&bytes))?;
        Ok(self.out)
    }
}
