//! Unpacks the flame files of a zip into memory.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::error::{Line, excerpt};
use crate::text::decode;
use crate::{Error, limits};

/// The endings of the members that are read. A pack's previews are not, as they repeat its flames.
const ENDINGS: [&str; 5] = [".flame", ".flames", ".flam3", ".xml", ".txt"];

/// The name and the text of each member that may hold flames, in the zip's order.
pub fn members(bytes: &[u8]) -> Result<Vec<(String, String)>, Error> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))
        .map_err(|error| Error::new(format!("the zip is broken: {error}")))?;
    if zip.len() > limits::ZIP_MEMBERS {
        return Err(Line::default().too_many("the zip", "files", limits::ZIP_MEMBERS));
    }
    let (mut members, mut room) = (Vec::new(), limits::FILE_BYTES);
    for index in 0..zip.len() {
        let name = zip
            .name_for_index(index)
            .and_then(Result::ok)
            .unwrap_or_default()
            .into_owned();
        if !may_hold_flames(&name) {
            continue;
        }
        let failed = |error: &dyn std::fmt::Display| {
            Error::new(format!("{} cannot be unpacked: {error}", excerpt(&name)))
        };
        let member = zip.by_index(index).map_err(|error| failed(&error))?;
        let size = member.size();
        room = room.checked_sub(size).ok_or_else(|| {
            Error::new(format!(
                "the flames in the zip unpack to more than the limit of {} MiB",
                limits::FILE_BYTES >> 20
            ))
        })?;
        // Reading one byte more makes the library check the member's sum, and shows a size that was understated.
        let mut unpacked = Vec::new();
        member
            .take(size + 1)
            .read_to_end(&mut unpacked)
            .map_err(|error| failed(&error))?;
        if unpacked.len() as u64 > size {
            return Err(failed(&"it is larger than the zip says"));
        }
        members.push((name, decode(&unpacked).text));
    }
    Ok(members)
}

/// macOS adds a hidden `._NAME` with the metadata of each file.
fn may_hold_flames(path: &str) -> bool {
    let name = path
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or(path)
        .to_ascii_lowercase();
    !name.starts_with("._") && ENDINGS.iter().any(|ending| name.ends_with(ending))
}
