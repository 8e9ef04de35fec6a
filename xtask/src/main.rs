//! `cargo xtask ptx` rebuilds kernels/cuda/layout.cuh and kernels/ptx/, and `cargo xtask reference` the page that lists
//! the variations. With `--check` they fail if their files are stale.

mod reference;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail, ensure};
use cudarc::nvrtc::{CompileError, CompileOptions, compile_ptx_with_opts};
use xtask::{Toolkit, workspace};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (task, check) = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [task @ ("ptx" | "reference")] => (task, false),
        [task @ ("ptx" | "reference"), "--check"] => (task, true),
        _ => bail!("usage: cargo xtask ptx|reference [--check]"),
    };
    let put = |path: &Path, text: String| {
        if std::fs::read_to_string(path).is_ok_and(|old| old == text) {
            return Ok(());
        }
        ensure!(!check, "{} is stale: run `cargo xtask {task}`", path.display());
        std::fs::write(path, text).with_context(|| format!("writing {}", path.display()))
    };
    if task == "reference" {
        return put(&workspace().join("docs/variation-reference.md"), reference::page());
    }

    // The loader reads its search path when a process starts, so the work is done by a second one.
    let nvrtc = Toolkit::get()?.nvrtc_folder();
    if std::env::var_os("LD_LIBRARY_PATH").is_none_or(|path| path != nvrtc) {
        let status = Command::new(std::env::current_exe()?).args(arguments).env("LD_LIBRARY_PATH", nvrtc).status()?;
        std::process::exit(status.code().unwrap_or(1));
    }

    let sources = workspace().join("kernels/cuda");
    put(&sources.join("layout.cuh"), flamewright_engine::gpu::layout::cuda_declarations())?;
    for entry in sources.read_dir()?.chain(sources.join("lab").read_dir()?) {
        let source = entry?.path();
        if source.extension().is_some_and(|extension| extension == "cu") {
            let ptx = workspace().join("kernels/ptx").join(source.strip_prefix(&sources)?).with_extension("ptx");
            put(&ptx, compile(&source, &sources)?)?;
        }
    }
    Ok(())
}

fn compile(source: &Path, headers: &Path) -> Result<String> {
    let options = CompileOptions {
        arch: Some("compute_60"),
        ftz: Some(true),
        prec_div: Some(false),
        include_paths: vec![headers.display().to_string()],
        options: vec!["--std=c++17".into()],
        ..CompileOptions::default()
    };
    match compile_ptx_with_opts(std::fs::read_to_string(source)?, options) {
        Ok(ptx) => Ok(ptx.to_src()),
        Err(CompileError::CompileError { log, .. }) => bail!("{}:\n{}", source.display(), log.to_string_lossy()),
        Err(other) => Err(anyhow!("{}: {other}", source.display())),
    }
}
