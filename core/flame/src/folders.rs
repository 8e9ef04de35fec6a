//! Where flamewright keeps its own files.

/// None if the user has no home.
pub fn own_folders() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "flamewright")
}
