//! Writing to standard output.

use std::io::{self, BufWriter, ErrorKind, Write};

/// Fails if the reader has closed the pipe, so that a long command can stop.
pub fn write(content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    buffered(io::stdout().lock(), content)
}

/// Writes a finished result. A reader that has seen enough and closed the pipe, as `head` does, is no failure.
pub fn write_result(content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    buffered(IgnoreBrokenPipe(io::stdout().lock()), content)
}

fn buffered(
    out: impl Write,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    content(&mut out).and_then(|()| out.flush())
}

/// Encoders wrap the errors that they meet, so a broken pipe is dealt with before they see it.
struct IgnoreBrokenPipe<W>(W);

fn unless_broken_pipe<T>(result: io::Result<T>, success: T) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(success),
        other => other,
    }
}

impl<W: Write> Write for IgnoreBrokenPipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_broken_pipe(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_broken_pipe(self.0.flush(), ())
    }
}
