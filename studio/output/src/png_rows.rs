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

/// Collects the encoder's output. The encoder panics at some failed writes and overlooks others; here none fails.
struct Spool(Sender<Vec<u8>>);

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Sending fails only when the picture has been abandoned.
        let _ = self.0.send(bytes.into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<W: Write> PngRows<W> {
    /// The PNG carries the flame, if one is given.
    pub fn new(out: W, size: [u32; 2], format: Format, flame: Option<&Flame>) -> io::Result<Self> {
        let (spool, encoded) = channel();
        let writer = flamewright_engine::image::png_writer(Spool(spool), size, format, flame)?;
        Ok(Self {
            encoder: writer.into_stream_writer_with_size(CHUNK_BYTES)?,
            encoded,
            out,
        })
    }

    pub fn add(&mut self, rows: &Image) -> io::Result<()> {
        self.encoder.write_all(&rows.file_channels())?;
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
