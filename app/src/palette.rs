//! `--palette FILE[:NAME]`

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use flamewright_editor::palettes;
use flamewright_flame::{Flame, Palette};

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
    pub fn apply(&self, flame: &mut Flame) -> Result<()> {
        if let Some(wanted) = &self.palette {
            let found = self.found.get_or_init(|| palettes::named(wanted));
            flame.layers[0].palette = found.clone().map_err(|why| anyhow!("--palette: {why}"))?;
        }
        Ok(())
    }
}
