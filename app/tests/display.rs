//! The real program in a real window, under Xvfb and on whichever Vulkan driver there is.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use flamewright_auto::BackendKind;
use libtest_mimic::{Arguments, Failed, Trial};

/// A gasket in a green that the window itself has nowhere.
const FLAME: &str = r#"<flame size="300 300" scale="140" quality="30" brightness="8">
<xform weight="1" linear="1" coefs="0.5 0 0 0.5 -0.5 0.5"/>
<xform weight="1" linear="1" coefs="0.5 0 0 0.5 0.5 0.5"/>
<xform weight="1" linear="1" coefs="0.5 0 0 0.5 0 -0.5"/>
<color index="0" rgb="0 255 0"/>
</flame>"#;
const SCREEN: [usize; 2] = [1280, 720];

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// The green pixels in Xvfb's file of the screen, which ends with four bytes a pixel, green second.
fn green_pixels(screen: &[u8]) -> usize {
    let pixels = screen
        .as_rchunks()
        .1
        .iter()
        .rev()
        .take(SCREEN[0] * SCREEN[1]);
    pixels
        .filter(|&&[blue, green, red, _]| green > 120 && blue.max(red) < 30)
        .count()
}

fn a_flame_appears_in_the_window() -> Result<(), Failed> {
    let home = tempfile::tempdir()?;
    std::fs::write(home.path().join("green.flame"), FLAME)?;
    let mut xvfb = Command::new("Xvfb");
    xvfb.args([
        "-displayfd",
        "1",
        "-screen",
        "0",
        &format!("{}x{}x24", SCREEN[0], SCREEN[1]),
        "-fbdir",
    ])
    .arg(home.path());
    let mut xvfb = Running(xvfb.stdout(Stdio::piped()).spawn()?);
    let number = BufReader::new(xvfb.0.stdout.take().ok_or("no pipe")?)
        .lines()
        .next()
        .ok_or("Xvfb did not start")??;

    let mut program = Command::new(env!("CARGO_BIN_EXE_flamewright"));
    program
        .arg("green.flame")
        .current_dir(&home)
        .env("DISPLAY", format!(":{number}"))
        .env_remove("WAYLAND_DISPLAY");
    program.envs(
        [
            "HOME",
            "XDG_CONFIG_HOME",
            "XDG_DATA_HOME",
            "XDG_RUNTIME_DIR",
        ]
        .map(|name| (name, home.path())),
    );
    let mut program = Running(program.spawn()?);
    let started = Instant::now();
    loop {
        // The gasket's lines cover far more than its thumbnail, and far less than a green window.
        let green = green_pixels(&std::fs::read(home.path().join("Xvfb_screen0"))?);
        if (15_000..200_000).contains(&green) {
            return Ok(());
        }
        if program.0.try_wait()?.is_some() || started.elapsed() > Duration::from_secs(120) {
            return Err(format!(
                "the screen has {green} green pixels, and the program is {:?}",
                program.0.try_wait()?
            )
            .into());
        }
        std::thread::sleep(Duration::from_millis(200));
    }
}

fn main() {
    let possible =
        Command::new("Xvfb").arg("-help").output().is_ok() && BackendKind::Wgpu.devices().is_ok();
    let trial = Trial::test(
        "a_flame_appears_in_the_window",
        a_flame_appears_in_the_window,
    )
    .with_ignored_flag(!possible);
    libtest_mimic::run(&Arguments::from_args(), vec![trial]).exit();
}
