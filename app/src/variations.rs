//! `--variations`

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Result;
use flamewright_flame::Catalog;

use crate::report::warn;

#[derive(clap::Args, Default)]
pub struct VariationsOption {
    /// A folder of your own variations, one .wgsl file each, in addition to those in the settings folder
    #[arg(long = "variations", value_name = "DIR")]
    pub folder: Option<PathBuf>,
    #[arg(skip)]
    loaded: OnceLock<Catalog>,
}

impl VariationsOption {
    /// Reads the folders at the first call, and warns of files that cannot be used.
    pub fn catalog(&self) -> Result<&Catalog> {
        if let Some(catalog) = self.loaded.get() {
            return Ok(catalog);
        }
        let catalog = Catalog::load(self.folder.as_deref())?;
        catalog.problems().iter().for_each(warn);
        Ok(self.loaded.get_or_init(|| catalog))
    }
}
