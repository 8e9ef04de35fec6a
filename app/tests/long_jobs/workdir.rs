//! The flame of these tests, and ways to start, stop and check long commands.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use flamewright_output::checkpoint::Checkpoint;
use serde_json::Value;

pub use crate::common::{Workdir, difference, json_of};

/// A flame that covers its picture, densely in some places and thinly in others. Its palette has alpha, so its hits
/// are counted apart.
pub const FLAME: &str = r#"<flame name="veil" size="60 48" scale="20" quality="20" supersample="2" filter="0.8"
    estimator_radius="3" brightness="6">
<xform weight="2" color="0" linear="0.6" spherical="0.4" coefs="0.6 0.3 -0.3 0.6 0.4 0.1"/>
<xform weight="1" color="1" sinusoidal="1.2" coefs="0.9 -0.4 0.5 0.8 -0.5 0.2"/>
<xform weight="0.2" color="0.5" opacity="0.7" blur="2.5" coefs="1 0 0 1 0 0"/>
<color index="0" rgba="255 128 0 255"/><color index="1" rgba="0 160 255 128"/>
</flame>
"#;
pub const PIXELS: u64 = 60 * 48;

/// A process that is killed when this is dropped.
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

    /// Ends the program at once, as `kill -9` or the Task Manager does.
    pub fn kill(mut self) {
        assert_eq!(self.0.try_wait().unwrap(), None);
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// Waits for something to be found. The time limit only keeps a broken test from hanging.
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

impl Workdir {
    /// A folder with the flame as `in.flame`, and in three passes as `passes.flame`.
    pub fn new() -> Self {
        let mut dir = Self::with(FLAME);
        dir.shows_wgpu = true;
        dir.write(
            "passes.flame",
            FLAME.replace("quality=", "passes=\"3\" quality="),
        );
        dir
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
        shell.current_dir(self.path(""));
        shell
    }

    pub fn start(&self, line: &str) -> Running {
        Running(self.command(line).stderr(Stdio::piped()).spawn().unwrap())
    }

    /// The JSON of the one picture that `render` makes.
    #[track_caller]
    pub fn render(&self, line: &str) -> Value {
        self.json(&format!("render {line}"))["images"][0].take()
    }

    /// The iterations in a checkpoint, if it exists yet.
    pub fn iterations(&self, name: &str) -> Option<u64> {
        self.path(name)
            .exists()
            .then(|| Checkpoint::open(&self.path(name)).unwrap().iterations())
    }

    /// Checks that a picture has the noise of a plain render. It would have more if some of its samples were repeated.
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

    /// The number of unfinished files in the folder.
    pub fn drafts(&self) -> usize {
        self.files()
            .iter()
            .filter(|name| name.starts_with(".flamewright"))
            .count()
    }
}
