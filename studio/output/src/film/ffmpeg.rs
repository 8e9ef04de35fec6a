//! Runs the user's ffmpeg.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Child, Command};

pub struct Ffmpeg {
    pub process: Child,
    /// The process's standard error.
    log: File,
}

/// A file as ffmpeg's argument. Without the protocol, it would misread a name with a colon or a leading dash.
pub fn url(path: &Path) -> OsString {
    let mut url = OsString::from("file:");
    url.push(path);
    url
}

impl Ffmpeg {
    /// `prepare` gives the command its arguments and pipes. `if_absent` is the error if there is no ffmpeg.
    pub fn start(prepare: impl FnOnce(&mut Command), if_absent: &str) -> Result<Self, String> {
        let mut command = Command::new("ffmpeg");
        prepare(command.args(["-loglevel", "error"]));
        // CREATE_NO_WINDOW: where the program has no console, ffmpeg would otherwise open one.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
        log::debug!("running {command:?}");
        let log = tempfile::tempfile().map_err(|error| error.to_string())?;
        let stderr = log.try_clone().map_err(|error| error.to_string())?;
        match command.stderr(stderr).spawn() {
            Ok(process) => Ok(Self { process, log }),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(if_absent.into()),
            Err(error) => Err(format!("ffmpeg does not start: {error}")),
        }
    }

    /// Closes the pipe and waits for the process. A failure quotes its first lines, which name the cause.
    pub fn wait(&mut self) -> Result<(), String> {
        let status = self.process.wait().map_err(|error| error.to_string())?;
        if status.success() {
            return Ok(());
        }
        let mut said = Vec::new();
        let _ = self
            .log
            .rewind()
            .and_then(|()| (&self.log).take(2000).read_to_end(&mut said));
        let lines: String = String::from_utf8_lossy(&said)
            .lines()
            .take(4)
            .map(|line| format!("\n  {line}"))
            .collect();
        Err(format!("ffmpeg failed ({status}){lines}"))
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
