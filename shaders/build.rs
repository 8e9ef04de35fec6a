//! Lists the files in variations/ and common/, so that a new variation needs no other change.

use std::io;
use std::path::{Path, PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=variations\ncargo::rerun-if-changed=common");
    let families = entries(Path::new("variations"))?;
    let variations = families
        .iter()
        .map(|family| entries(family))
        .collect::<io::Result<Vec<_>>>()?
        .concat();
    let lists = list("FILES", &variations) + &list("COMMON", &entries(Path::new("common"))?);
    std::fs::write(
        Path::new(&std::env::var_os("OUT_DIR").unwrap_or_default()).join("files.rs"),
        lists,
    )
}

/// A folder's subfolders and WGSL files, without the hidden files and backups that editors leave there.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder
        .read_dir()?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        path.is_dir()
            || path
                .extension()
                .is_some_and(|extension| extension == "wgsl")
    });
    paths.sort();
    Ok(paths)
}

/// A constant with each file's folder, name and text.
fn list(name: &str, files: &[PathBuf]) -> String {
    let entry = |path: &PathBuf| {
        let [folder, name] = [path.parent().and_then(Path::file_name), path.file_stem()]
            .map(Option::unwrap_or_default);
        format!(
            "({folder:?}, {name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n"
        )
    };
    format!(
        "pub const {name}: &[(&str, &str, &str)] = &[\n{}];\n",
        files.iter().map(entry).collect::<String>()
    )
}
