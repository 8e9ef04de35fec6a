//! The files of variations/ and common/, which build.rs lists: each one's folder, name and text.

include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The text of common/NAME.wgsl, which has helpers that several variations share.
pub fn common(name: &str) -> Option<&'static str> {
    let file = COMMON.iter().find(|&&(_, known, _)| known == name);
    file.map(|&(.., source)| source)
}
