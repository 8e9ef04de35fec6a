use std::env;
use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

use flamewright_engine::{Image, Render};
use flamewright_flame::Document;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name a flame file")?;
    let flame = Document::open(Path::new(&path))?.entry(0)?.flame;
    let mut backend = flamewright_auto::open()?;
    let (mut render, mut image) = (
        Render::start(backend.as_mut(), &flame, 0)?,
        Image::default(),
    );
    while !render.is_done() {
        render.advance(Duration::from_millis(500))?;
        render.develop(&mut image)?; // The picture so far: image.bytes() is ready for a screen.
        println!(
            "{} of {} iterations",
            render.counts().iterations,
            render.target()
        );
    }
    Ok(image.write_png(File::create("flame.png")?, &flame)?)
}
