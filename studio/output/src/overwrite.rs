//! The one rule about replacing files, for every command and for the window.
//!
//! Unless the user allows it, an output never replaces an input, a file of another kind, or work that cannot be made
//! again cheaply: flames, a checkpoint, a film's frame or a photograph. The rule is checked before the work starts.

use std::path::{Path, PathBuf};

use crate::content::Content;
pub use crate::content::Kind;
use crate::file::follow_links;
use crate::stamp::Stamp;

/// What the rule needs to know about one command or export.
#[derive(Debug, Clone, Default)]
pub struct Overwrite {
    /// The files that it reads.
    pub inputs: Vec<PathBuf>,
    /// The user has given `--force`, or has answered yes.
    pub force: bool,
}

/// A file that must not be replaced without the user's leave.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} {reason}", path.display())]
pub struct Conflict {
    pub path: PathBuf,
    /// Why replacing the file would lose something, worded to follow the file's name.
    pub reason: String,
}

impl Overwrite {
    /// Checks that a new file of this kind may take the place of what is at `path`.
    pub fn check(&self, path: &Path, kind: Kind) -> Result<(), Conflict> {
        self.check_not_input(path)?;
        match Content::read(path) {
            Ok(content) => match content.and_then(|content| reason_to_keep(&content, kind)) {
                Some(reason) => self.refuse(path, reason),
                None => Ok(()),
            },
            Err(error) => self.refuse(path, format!("exists and cannot be read ({error})")),
        }
    }

    /// The part of the rule that also holds for a file that is cheap to make again.
    pub(crate) fn check_not_input(&self, path: &Path) -> Result<(), Conflict> {
        if self.is_input(path) {
            self.refuse(path, "is an input")
        } else {
            Ok(())
        }
    }

    pub fn is_input(&self, path: &Path) -> bool {
        self.inputs.iter().any(|input| is_same_file(input, path))
    }

    /// A conflict, unless the user has allowed it.
    pub(crate) fn refuse(&self, path: &Path, reason: impl Into<String>) -> Result<(), Conflict> {
        if self.force {
            Ok(())
        } else {
            Err(Conflict {
                path: path.into(),
                reason: reason.into(),
            })
        }
    }
}

fn reason_to_keep(content: &Content, new: Kind) -> Option<String> {
    match content.kind() {
        None if matches!(new, Kind::Flames | Kind::Palettes) => Some("exists already".into()),
        None => Some(format!("exists and is not {new}")),
        Some(old) if old != new => Some(format!("is {old}, not {new}")),
        Some(Kind::Flames) => Some("holds flames, which would be lost".into()),
        Some(Kind::Checkpoint) => Some("holds samples, which would be lost".into()),
        Some(_) if Stamp::of(content).is_some() => Some("is a frame of a film".into()),
        Some(_) if content.is_photograph() => Some("is a photograph".into()),
        Some(_) => None,
    }
}

/// Whether two paths lead to one file, through links or other spellings. The file need not exist yet.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    // Only regular files are opened to be compared, because opening a named pipe would wait for its writer.
    if a.exists() || b.exists() {
        return a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false);
    }
    let future_path = |path: &Path| {
        let path = std::path::absolute(follow_links(path).ok()?).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    future_path(a).is_some_and(|a| Some(a) == future_path(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_cheap_work_of_the_same_kind_is_replaced() {
        use Kind::{Checkpoint, Flames, Picture, Plot, Results, Video};
        let kinds = [Picture, Video, Flames, Checkpoint, Results, Plot];
        let cases: [(&[u8], &[Kind]); 13] = [
            (b"", &kinds),
            (b"\x89PNG\r\n\x1a\n <flame name=", &[Picture]),
            (b"\xff\xd8\xff\xe0\0\x10JFIF\0", &[Picture]),
            (b"\xff\xd8\xff\xe1\0\x10Exif\0\0", &[]),
            (b"\x76\x2f\x31\x01flamewright film\x000000abcd frame 4", &[]),
            (b"\0\0\0\x20ftypisom", &[Video]),
            (b"GIF89a", &[Video]),
            (b"<flames><flame size=", &[]),
            (b"\x89FWHIST\n", &[]),
            (b"{\n  \"version\": 1,\n  \"runs\": []", &[Results]),
            (b"{\"type\": \"node\", \"xforms\": {}}", &[]),
            (b"<svg width=", &[Plot]),
            (b"fn variation(p: vec2f", &[]),
        ];
        let file = tempfile::NamedTempFile::new().unwrap();
        let forced = Overwrite {
            force: true,
            ..Overwrite::default()
        };
        for (content, allowed) in cases {
            std::fs::write(&file, content).unwrap();
            for kind in kinds {
                let checked = Overwrite::default().check(file.path(), kind);
                assert_eq!(
                    checked.is_ok(),
                    allowed.contains(&kind),
                    "{} by {kind}",
                    content.escape_ascii()
                );
                assert_eq!(forced.check(file.path(), kind), Ok(()));
            }
        }
    }

    #[test]
    #[cfg(unix)]
    fn an_input_is_known_under_any_name() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        std::fs::create_dir(path("inner")).unwrap();
        std::fs::write(path("in.png"), b"\x89PNG").unwrap();
        std::fs::copy(path("in.png"), path("copy.png")).unwrap();
        std::fs::hard_link(path("in.png"), path("hard.png")).unwrap();
        for (target, link) in [
            ("in.png", "soft.png"),
            (".", "here"),
            ("future", "to-future"),
        ] {
            std::os::unix::fs::symlink(target, path(link)).unwrap();
        }
        let rule = Overwrite {
            inputs: vec![path("in.png")],
            force: false,
        };
        for name in [
            "in.png",
            "inner/../in.png",
            "hard.png",
            "soft.png",
            "here/in.png",
        ] {
            assert_eq!(
                rule.check(&path(name), Kind::Picture).unwrap_err().reason,
                "is an input"
            );
        }
        assert_eq!(rule.check(&path("copy.png"), Kind::Picture), Ok(()));
        let same = ["here/inner/../future", "to-future", "other"]
            .map(|name| is_same_file(&path("future"), &path(name)));
        assert_eq!(same, [true, true, false]);
    }
}
