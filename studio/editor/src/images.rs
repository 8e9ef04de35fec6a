//! Taking an image file into a flame.

use std::path::Path;

use flamewright_flame::{Document, Flame, Resource};

/// The endings of the image files that a flame can use.
pub const EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];

/// Loads an image as the reader of flames does, with the same limits. The error is a sentence that names the file.
pub fn open(path: &Path) -> Result<Resource, String> {
    let failed = |reason: &dyn ToString| format!("{}: {}", path.display(), reason.to_string());
    let absolute = std::path::absolute(path).map_err(|error| failed(&error))?;
    let mut carrier = Flame::default();
    carrier.background_image = Resource::new(&absolute.to_string_lossy());
    let read = Document::read(Ok(carrier.to_xml().as_bytes())).and_then(|file| file.entry(0));
    let image = read.map_err(|error| failed(&error))?.flame.background_image;
    let bitmap = image.image();
    let bitmap = bitmap.ok_or_else(|| failed(&"this is not an image that a flame can use"))?;
    bitmap.pixels().map_err(|reason| failed(&reason))?;
    Ok(image)
}
