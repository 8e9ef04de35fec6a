//! Rebuilds the generated files that are committed. With `--check`, a task fails if its files are stale.
//!
//! - `cargo xtask ptx`: kernels/cuda/layout.cuh and kernels/ptx/.
//! - `cargo xtask reference`: the manual's page that lists the variations.
//! - `cargo xtask multipliers`: the table of multipliers of the random number generators.

mod multipliers;
mod reference;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail, ensure};
use cudarc::nvrtc::{CompileError, CompileOptions, compile_ptx_with_opts};
use xtask::{Toolkit, workspace};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (task, check) = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [task @ ("ptx" | "reference" | "multipliers")] => (task, false),
        [task @ ("ptx" | "reference" | "multipliers"), "--check"] => (task, true),
        _ => bail!("usage: cargo xtask ptx|reference|multipliers [--check]"),
    };
    let put = |path: &Path, content: Vec<u8>| {
        if std::fs::read(path).is_ok_and(|old| old == content) {
            return Ok(());
        }
        ensure!(
            !check,
            "{} is stale: run `cargo xtask {task}`",
            path.display()
        );
        std::fs::write(path, content).with_context(|| format!("writing {}", path.display()))
    };
    if task == "reference" {
        return put(
            &workspace().join("docs/variation-reference.md"),
            reference::page().into(),
        );
    }
    if task == "multipliers" {
        return put(
            &workspace().join("core/engine/src/multipliers.bin"),
            multipliers::table(),
        );
    }

    // The loader reads its search path when a process starts, so the work is done by a second one.
    let nvrtc = Toolkit::get()?.nvrtc_folder();
    if std::env::var_os("LD_LIBRARY_PATH").is_none_or(|path| path != nvrtc) {
        let status = Command::new(std::env::current_exe()?)
            .args(arguments)
            .env("LD_LIBRARY_PATH", nvrtc)
            .status()?;
        std::process::exit(status.code().unwrap_or(1));
    }

    let sources = workspace().join("kernels/cuda");
    put(
        &sources.join("layout.cuh"),
        flamewright_engine::gpu::layout::cuda_declarations().into(),
    )?;
    for entry in sources.read_dir()?.chain(sources.join("lab").read_dir()?) {
        let source = entry?.path();
        if source
            .extension()
            .is_some_and(|extension| extension == "cu")
        {
            let ptx = workspace()
                .join("kernels/ptx")
                .join(source.strip_prefix(&sources)?)
                .with_extension("ptx");
            put(&ptx, compile(&source, &sources)?.into())?;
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
        Err(CompileError::CompileError { log, .. }) => {
            bail!("{}:\n{}", source.display(), log.to_string_lossy())
        }
        Err(other) => Err(anyhow!("{}: {other}", source.display())),
    }
}
