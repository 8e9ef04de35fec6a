//! A folder to run the program in.

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use flamewright_output::checkpoint::Checkpoint;
use serde_json::Value;
use tempfile::TempDir;

/// It covers its frame, densely in some places and thinly in others. Its palette has alpha, so hits are counted apart.
pub const FLAME: &str = r#"<flame name="veil" size="60 48" scale="20" quality="20" supersample="2" filter="0.8"
    estimator_radius="3" brightness="6">
<xform weight="2" color="0" linear="0.6" spherical="0.4" coefs="0.6 0.3 -0.3 0.6 0.4 0.1"/>
<xform weight="1" color="1" sinusoidal="1.2" coefs="0.9 -0.4 0.5 0.8 -0.5 0.2"/>
<xform weight="0.2" color="0.5" opacity="0.7" blur="2.5" coefs="1 0 0 1 0 0"/>
<color index="0" rgba="255 128 0 255"/><color index="1" rgba="0 160 255 128"/>
</flame>
"#;
pub const PIXELS: u64 = 60 * 48;

pub struct Desk(TempDir);

pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Running {
    /// Sends a signal by its name.
    pub fn signal(&self, signal: &str) {
        let kill = format!("kill -s {signal} {}", self.0.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Ends the program by a signal, and returns what it printed on standard error.
    pub fn stop(mut self, signal: &str) -> String {
        self.signal(signal);
        let printed = std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap();
        assert_eq!(
            self.0.wait().unwrap().code(),
            None,
            "it was to end by the signal: {printed}"
        );
        printed
    }
}

/// The limit only keeps a broken test from hanging.
#[track_caller]
pub fn until<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(
            started.elapsed() < Duration::from_secs(180),
            "it never happened"
        );
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// The mean absolute difference of two pictures, in levels.
pub fn difference(a: &[f64], b: &[f64]) -> f64 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum::<f64>() / a.len() as f64
}

impl Desk {
    /// With the flame as `in.flame`, and as `passes.flame` in three passes.
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("in.flame", FLAME);
        desk.write(
            "passes.flame",
            FLAME.replace("quality=", "passes=\"3\" quality="),
        );
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// It runs on the CPU unless the line names a device.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_flamewright"));
        command
            .args(line.split_whitespace())
            .current_dir(&self.0)
            .env("HOME", self.0.path())
            .env_remove("XDG_CONFIG_HOME");
        if !line.contains("wgpu") {
            command.envs([("CUDA_VISIBLE_DEVICES", ""), ("WGPU_BACKEND", "noop")]);
        }
        command
    }

    /// A command under which no file can grow beyond a kilobyte.
    pub fn on_a_full_disk(&self, line: &str) -> Command {
        self.after_shell("trap '' XFSZ; ulimit -f 2", line)
    }

    /// A command that inherits what a shell has set up.
    pub fn after_shell(&self, setup: &str, line: &str) -> Command {
        let (program, mut shell) = (self.command(line), Command::new("sh"));
        shell
            .args(["-c", &format!("{setup}; exec \"$@\""), "sh"])
            .arg(program.get_program());
        shell.args(program.get_args()).envs(
            program
                .get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        );
        shell.current_dir(&self.0);
        shell
    }

    pub fn start(&self, line: &str) -> Running {
        Running(self.command(line).stderr(Stdio::piped()).spawn().unwrap())
    }

    /// Gives what was printed on standard error.
    #[track_caller]
    pub fn ends(&self, line: &str, status: i32) -> String {
        let Output {
            status: found,
            stderr,
            ..
        } = self.command(line).output().unwrap();
        let printed = String::from_utf8(stderr).unwrap();
        assert_eq!(found.code(), Some(status), "{line}: {printed}");
        printed
    }

    /// The JSON of the one picture that `render` makes.
    #[track_caller]
    pub fn render(&self, line: &str) -> Value {
        let Output {
            status,
            stdout,
            stderr,
        } = self
            .command(&format!("render {line} --json"))
            .output()
            .unwrap();
        assert!(
            status.success(),
            "{line}: {}",
            String::from_utf8_lossy(&stderr)
        );
        serde_json::from_slice::<Value>(&stdout).unwrap()["images"][0].take()
    }

    /// Those in a checkpoint, if there is one yet.
    pub fn iterations(&self, name: &str) -> Option<u64> {
        self.path(name)
            .exists()
            .then(|| Checkpoint::open(&self.path(name)).unwrap().iterations())
    }

    /// The channels of a PNG, from 0 to 255 whatever its depth.
    pub fn levels(&self, name: &str) -> Vec<f64> {
        let mut reader = png::Decoder::new(BufReader::new(File::open(self.path(name)).unwrap()))
            .read_info()
            .unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let depth = reader.next_frame(&mut bytes).unwrap().bit_depth;
        reader.finish().unwrap();
        match depth {
            png::BitDepth::Eight => bytes.into_iter().map(f64::from).collect(),
            _ => bytes
                .as_chunks()
                .0
                .iter()
                .map(|&pair| f64::from(u16::from_be_bytes(pair)) / 256.0)
                .collect(),
        }
    }

    pub fn difference(&self, a: &str, b: &str) -> f64 {
        difference(&self.levels(a), &self.levels(b))
    }

    /// Checks that a picture is as close to another seed's as that is to a third's. Repeated samples would be further.
    #[track_caller]
    pub fn assert_noise_of(&self, name: &str, render: &str) {
        for seed in [101, 102] {
            self.render(&format!("{render} --seed {seed} -o seed-{seed}.png"));
        }
        let ratio =
            self.difference(name, "seed-101.png") / self.difference("seed-102.png", "seed-101.png");
        assert!(
            (0.85..1.15).contains(&ratio),
            "{name} has {ratio} times the noise of {render}"
        );
    }

    /// Those that unfinished files have.
    pub fn drafts(&self) -> usize {
        let names = self
            .0
            .path()
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name());
        names
            .filter(|name| name.to_string_lossy().starts_with(".flamewright"))
            .count()
    }
}
