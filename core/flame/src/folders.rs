//! Where flamewright keeps its own files.

/// The user's folders for flamewright's settings and data, or none if the user has no home folder.
pub fn own_folders() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "flamewright")
}
