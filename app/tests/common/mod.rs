//! A temporary folder to run the program in.

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// The folder is also the user's home. The program sees no display and, by default, no GPU.
pub struct Workdir {
    folder: TempDir,
    /// Lets a command line that names wgpu see its devices.
    pub shows_wgpu: bool,
}

/// A decoded PNG.
pub struct Picture {
    pub info: png::Info<'static>,
    pub bytes: Vec<u8>,
}

impl Workdir {
    /// A folder that holds this text as `in.flame`.
    pub fn with(flame: &str) -> Self {
        let dir = Self {
            folder: tempfile::tempdir().unwrap(),
            shows_wgpu: false,
        };
        dir.write("in.flame", flame);
        dir
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// The names in the folder, sorted.
    pub fn files(&self) -> Vec<String> {
        let entries = self.folder.path().read_dir().unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub fn picture(&self, name: &str) -> Picture {
        let file = BufReader::new(File::open(self.path(name)).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        reader.finish().unwrap();
        Picture {
            info: reader.info().clone(),
            bytes,
        }
    }

    /// The channels of a PNG, from 0 to 255 whatever its depth.
    pub fn levels(&self, name: &str) -> Vec<f64> {
        let Picture { info, bytes } = self.picture(name);
        if info.bit_depth == png::BitDepth::Eight {
            return bytes.into_iter().map(f64::from).collect();
        }
        let pairs = bytes.as_chunks().0.iter();
        pairs
            .map(|&pair| f64::from(u16::from_be_bytes(pair)) / 256.0)
            .collect()
    }

    /// The mean absolute difference of two PNGs, in levels.
    pub fn difference(&self, a: &str, b: &str) -> f64 {
        difference(&self.levels(a), &self.levels(b))
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_flamewright"));
        command
            .args(line.split_whitespace())
            .current_dir(&self.folder)
            .env("HOME", self.folder.path());
        for name in [
            "XDG_CACHE_HOME",
            "XDG_CONFIG_HOME",
            "RUST_LOG",
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
        ] {
            command.env_remove(name);
        }
        if !(self.shows_wgpu && line.contains("wgpu")) {
            command.envs([("CUDA_VISIBLE_DEVICES", ""), ("WGPU_BACKEND", "noop")]);
        }
        command
    }

    /// Runs a command line, checks its exit status, and returns what it printed on standard error.
    #[track_caller]
    pub fn ends(&self, line: &str, status: i32) -> String {
        let output = self.command(line).output().unwrap();
        let printed = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}: {printed}");
        printed
    }

    /// Runs a command line that must succeed, with `--json`.
    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        json_of(self.command(line).arg("--json"))
    }
}

/// Runs a command that must succeed, and returns the JSON that it printed.
#[track_caller]
pub fn json_of(command: &mut Command) -> Value {
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {printed}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The mean absolute difference of two lists of levels.
pub fn difference(a: &[f64], b: &[f64]) -> f64 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum::<f64>() / a.len() as f64
}
