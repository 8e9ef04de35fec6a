//! JSON files that outlast a release: an object with a `version`, and the content's own fields beside it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::AtomicFile;

/// The version and the size limit of one kind of stored file.
#[derive(Debug, Clone, Copy)]
pub struct Stored {
    pub version: u32,
    pub most_mebibytes: u64,
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

impl Stored {
    pub fn read<T: DeserializeOwned>(self, path: &Path) -> io::Result<T> {
        self.read_from(File::open(path)?)
    }

    /// The version is checked first, so that a later release's file is refused for its version and not for its content.
    pub fn read_from<T: DeserializeOwned>(self, input: impl Read) -> io::Result<T> {
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        let (mut bytes, most) = (Vec::new(), self.most_mebibytes << 20);
        if input.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
            return Err(io::Error::other(format!(
                "it is larger than the limit of {} MiB",
                self.most_mebibytes
            )));
        }
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        match serde_json::from_str::<Head>(&text)?.version {
            version if version == self.version => Ok(serde_json::from_str(&text)?),
            other => Err(io::Error::other(format!(
                "it has version {other}, and this release reads {}",
                self.version
            ))),
        }
    }

    /// A file that does not exist yet holds the default.
    pub fn read_or_default<T: DeserializeOwned + Default>(self, path: &Path) -> io::Result<T> {
        match self.read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(T::default()),
            read => read,
        }
    }

    pub fn text(self, content: &impl Serialize) -> io::Result<String> {
        Ok(serde_json::to_string_pretty(&Versioned {
            version: self.version,
            content,
        })?)
    }

    /// Replaces the file in one step, and makes its folder if need be.
    pub fn write(self, path: &Path, content: &impl Serialize) -> io::Result<()> {
        path.parent().map(std::fs::create_dir_all).transpose()?;
        AtomicFile::new(path)?.write(|out| out.write_all(self.text(content)?.as_bytes()))
    }
}
