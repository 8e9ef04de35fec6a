//! NVIDIA's compiler and assembler, from NVIDIA's own packages on PyPI. Neither needs a GPU.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// A later NVRTC writes PTX that the oldest supported driver refuses.
const PACKAGES: [&str; 2] = [
    "nvidia-cuda-nvrtc-cu12==12.0.140",
    "nvidia-cuda-nvcc-cu12==12.0.140",
];

pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("xtask is a member of the workspace")
}

pub struct Toolkit(PathBuf);

impl Toolkit {
    /// Installs the packages under `target/`, unless they are there.
    pub fn get() -> Result<Self> {
        let folder = workspace().join("target/cuda-12.0");
        std::fs::create_dir_all(workspace().join("target"))?;
        // Tests ask from several threads or processes at once.
        let lock = std::fs::File::create(folder.with_extension("lock"))?;
        lock.lock()?;
        let done = folder.join("installed");
        if !done.exists() {
            let pip = [
                "-m",
                "pip",
                "install",
                "--quiet",
                "--no-deps",
                "--upgrade",
                "--target",
            ];
            let status = Command::new("python3")
                .args(pip)
                .arg(&folder)
                .args(PACKAGES)
                .status();
            ensure!(
                status
                    .context("python3 is needed to fetch NVRTC")?
                    .success(),
                "pip could not install NVRTC"
            );
            std::fs::write(done, "")?;
        }
        Ok(Self(folder.join("nvidia")))
    }

    pub fn nvrtc_folder(&self) -> PathBuf {
        self.0.join("cuda_nvrtc/lib")
    }

    pub fn ptxas(&self) -> Command {
        Command::new(self.0.join("cuda_nvcc/bin/ptxas"))
    }
}
