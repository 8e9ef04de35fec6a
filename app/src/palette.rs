//! `--palette FILE[:NAME]`

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use flamewright_editor::palettes;
use flamewright_flame::{Flame, Palette};

use crate::stdio::Input;

/// The most that is read from standard input, which may hold a photograph.
const MAX_PIPED_BYTES: u64 = 256 << 20;

#[derive(clap::Args, Default)]
pub struct PaletteOption {
    /// Take the colours from a .ugr, .gradient, .map, flam3-palettes.xml, flame file or photograph. NAME is a palette's
    /// name or number [default: the file's first]
    #[arg(long, value_name = "FILE[:NAME]")]
    palette: Option<PathBuf>,
    /// The file is read once, however many flames there are.
    #[arg(skip)]
    found: OnceLock<Result<Palette, String>>,
}

impl PaletteOption {
    /// The file, and the palette's name in it, which is empty for the first.
    fn parts(&self) -> Option<(Input, &str)> {
        let argument = self.palette.as_ref()?;
        if let Some(name) = argument.to_str().and_then(|text| text.strip_prefix("-:")) {
            return Some((Input::Standard, name));
        }
        let (path, name) = palettes::split(argument);
        Some((Input::parse(path.into()), name))
    }

    pub fn input(&self) -> Option<Input> {
        self.parts().map(|(input, _)| input)
    }

    pub fn apply(&self, flame: &mut Flame) -> Result<()> {
        if let Some((input, name)) = self.parts() {
            let found = self.found.get_or_init(|| read(&input, name));
            flame.layers[0].palette = found
                .clone()
                .map_err(|why| anyhow!("--palette: {input}: {why}"))?;
        }
        Ok(())
    }
}

fn read(input: &Input, name: &str) -> Result<Palette, String> {
    if let Input::File(path) = input {
        return palettes::named(path, name);
    }
    // The readers of palettes and photographs each open the file, so standard input is copied to one.
    let mut copy = tempfile::NamedTempFile::new().map_err(|error| error.to_string())?;
    match input
        .open()
        .and_then(|input| io::copy(&mut input.take(MAX_PIPED_BYTES + 1), &mut copy))
    {
        Ok(..=MAX_PIPED_BYTES) => palettes::named(copy.path(), name),
        Ok(_) => Err(format!(
            "it is larger than the limit of {} MiB",
            MAX_PIPED_BYTES >> 20
        )),
        Err(error) => Err(error.to_string()),
    }
}
