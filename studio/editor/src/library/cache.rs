//! The folder of thumbnails that have been rendered before. Nothing is lost if it is deleted.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use flamewright_flame::Flame;
use flamewright_output::AtomicFile;
use image::RgbaImage;
use image::buffer::ConvertBuffer;
use image::codecs::jpeg::JpegEncoder;

/// The cache keeps this many thumbnails, the newest. One takes about 15 kB.
const MOST_FILES: usize = 30_000;
const JPEG_QUALITY: u8 = 88;

/// Where the thumbnail of a flame is kept. The name follows from the flame, so an edited flame gets a new thumbnail.
pub fn path_for(folder: &Path, flame: &Flame) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    (env!("CARGO_PKG_VERSION"), flame.to_xml()).hash(&mut hasher);
    folder.join(format!("{:016x}.jpg", hasher.finish()))
}

pub fn read(path: &Path) -> Option<RgbaImage> {
    Some(image::open(path).ok()?.into_rgba8())
}

pub fn write(path: &Path, thumbnail: &RgbaImage) -> io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let opaque: image::RgbImage = thumbnail.convert();
    AtomicFile::new(path)?.write(|out| {
        JpegEncoder::new_with_quality(out, JPEG_QUALITY)
            .encode_image(&opaque)
            .map_err(io::Error::other)
    })
}

/// Removes the oldest thumbnails beyond [`MOST_FILES`].
pub fn prune(folder: &Path) {
    let mut files: Vec<_> = crate::paths_in(folder)
        .filter(|path| path.extension() == Some("jpg".as_ref()))
        .collect();
    if let Some(excess @ 1..) = files.len().checked_sub(MOST_FILES) {
        files.sort_by_cached_key(|path| crate::document::modified_at(path));
        for path in &files[..excess] {
            let _ = std::fs::remove_file(path);
        }
    }
}
