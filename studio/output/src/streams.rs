//! Standard input and output in the place of files. Their name is `-`, or `jpg:-` where an extension is wanted.

use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;
use std::sync::OnceLock;

use flamewright_flame::Document;

/// Why standard input cannot be had.
static WITHHELD: OnceLock<&str> = OnceLock::new();

/// The extension in a stream's name, which may be empty. None for a file.
fn stream_extension(path: &Path) -> Option<&str> {
    match path.to_str()?.strip_suffix('-')? {
        "" => Some(""),
        start => start
            .strip_suffix(':')
            .filter(|word| word.bytes().all(|letter| letter.is_ascii_alphanumeric())),
    }
}

pub fn is_standard(path: &Path) -> bool {
    stream_extension(path).is_some()
}

/// A file's or a stream's, in lower case.
pub fn extension(path: &Path) -> Option<String> {
    match stream_extension(path) {
        Some(extension) => Some(extension.to_lowercase()).filter(|extension| !extension.is_empty()),
        None => path
            .extension()
            .map(|extension| extension.to_string_lossy().to_lowercase()),
    }
}

/// Makes [`input`] fail from now on.
pub fn withhold_input(reason: &'static str) {
    WITHHELD.get_or_init(|| reason);
}

/// Standard input, for the first who asks.
pub fn input() -> io::Result<io::Stdin> {
    let again = "standard input can be read only once";
    WITHHELD
        .set(again)
        .map(|()| io::stdin())
        .map_err(|_| io::Error::other(*WITHHELD.get_or_init(|| again)))
}

/// A file or standard input.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if is_standard(path) {
        Box::new(input()?)
    } else {
        Box::new(std::fs::File::open(path)?)
    })
}

/// The flames of a file or of standard input.
pub fn document(path: &Path) -> Result<Document, flamewright_flame::Error> {
    if is_standard(path) {
        Document::read(input())
    } else {
        Document::open(path)
    }
}

pub fn output(content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    content(&mut out).and_then(|()| out.flush())
}

/// Writes what is complete already, so a reader that has seen enough, as `head` has, is no failure.
pub fn offer(content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut left = false;
    // Encoders wrap the errors that they meet, so the kind is looked at where it arises.
    let written = output(|out| {
        content(&mut Watched {
            out,
            left: &mut left,
        })
    });
    written.or_else(|error| {
        if left || error.kind() == ErrorKind::BrokenPipe {
            Ok(())
        } else {
            Err(error)
        }
    })
}

struct Watched<'a> {
    out: &'a mut dyn Write,
    left: &'a mut bool,
}

impl Write for Watched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out
            .write(bytes)
            .inspect_err(|error| *self.left |= error.kind() == ErrorKind::BrokenPipe)
    }

    /// [`output`] flushes at the end.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes all that is read through it to a second place.
pub(crate) struct Tee<R, W>(pub R, pub W);

impl<R: Read, W: Write> Read for Tee<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1.write_all(&buffer[..length]).map(|()| length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_bare_dash_is_a_stream_and_a_word_before_it_is_its_extension() {
        let read = |name| {
            (
                is_standard(Path::new(name)),
                extension(Path::new(name)).unwrap_or_default(),
            )
        };
        assert_eq!(
            ["-", "JPG:-", "mp4:-"].map(read),
            ["", "jpg", "mp4"].map(|extension| (true, extension.into()))
        );
        let files = ["./-", "a-", "a/b:-", "-.PNG"].map(read);
        assert_eq!(
            files,
            ["", "", "", "png"].map(|extension| (false, extension.into()))
        );
    }
}
