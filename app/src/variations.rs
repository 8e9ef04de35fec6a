//! `--variations`

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Result;
use flamewright_flame::Catalog;

use crate::report::note;

#[derive(clap::Args, Default)]
pub struct VariationsOption {
    /// A folder of your own variations, one .wgsl file each, beside those in the settings folder
    #[arg(long = "variations", value_name = "DIR")]
    pub folder: Option<PathBuf>,
    #[arg(skip)]
    loaded: OnceLock<Catalog>,
}

impl VariationsOption {
    /// The folders are read once.
    pub fn catalog(&self) -> Result<&Catalog> {
        if let Some(catalog) = self.loaded.get() {
            return Ok(catalog);
        }
        let catalog = Catalog::load(self.folder.as_deref())?;
        catalog
            .problems()
            .iter()
            .for_each(|problem| note(format_args!("warning: {problem}")));
        Ok(self.loaded.get_or_init(|| catalog))
    }
}
