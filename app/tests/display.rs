//! The real program in a real window, under Xvfb and weston, and on whichever Vulkan driver there is.

use std::io::{BufRead, BufReader};
use std::path::Path;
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

fn is_green([red, green, blue]: [u8; 3]) -> bool {
    green > 120 && blue.max(red) < 30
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
        .filter(|&&[blue, green, red, _]| is_green([red, green, blue]))
        .count()
}

fn a_flame_appears_under_x11() -> Result<(), Failed> {
    let home = tempfile::tempdir()?;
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

    let count = || {
        Ok(green_pixels(&std::fs::read(
            home.path().join("Xvfb_screen0"),
        )?))
    };
    wait_for_flame(home.path(), ("DISPLAY", &format!(":{number}")), 1, count)
}

/// The last screenshot stays in cargo's folder for tests' files.
fn a_flame_appears_under_wayland(scale: usize) -> Result<(), Failed> {
    let home = tempfile::tempdir()?;
    let socket = ("WAYLAND_DISPLAY", "screen");
    let mut weston = at_home("weston", home.path());
    // The window's title bar and weston's panel need room too. `--debug` allows screenshots. weston 10's other renderer,
    // pixman, often crashes when a client enlarges its pool of shared memory, as the title bar does at scale 2.
    let options = format!(
        "--backend=headless-backend.so --use-gl --debug --no-config --idle-time=0 --socket=screen --log=weston.log \
         --width=1400 --height=900 --scale={scale}"
    );
    let mut weston = Running(weston.args(options.split(' ')).spawn()?);
    while !home.path().join(socket.1).exists() {
        if weston.0.try_wait()?.is_some() {
            return Err(std::fs::read_to_string(home.path().join("weston.log"))?.into());
        }
        std::thread::sleep(Duration::from_millis(50));
    }

    let count = || {
        let folder = tempfile::tempdir()?;
        at_home("weston-screenshooter", home.path())
            .envs([socket])
            .env("XDG_PICTURES_DIR", folder.path())
            .current_dir(&folder)
            .status()?;
        let file = folder
            .path()
            .read_dir()?
            .next()
            .ok_or("no screenshot")??
            .path();
        std::fs::copy(
            &file,
            format!("{}/wayland-{scale}.png", env!("CARGO_TARGET_TMPDIR")),
        )?;
        Ok(image::open(file)?
            .into_rgb8()
            .pixels()
            .filter(|pixel| is_green(pixel.0))
            .count())
    };
    wait_for_flame(home.path(), socket, scale, count)
}

/// A command that has a folder for its home, and no display.
fn at_home(program: &str, home: &Path) -> Command {
    let folders = [
        "HOME",
        "XDG_CACHE_HOME",
        "XDG_CONFIG_HOME",
        "XDG_DATA_HOME",
        "XDG_RUNTIME_DIR",
    ];
    let mut command = Command::new(program);
    command
        .current_dir(home)
        .envs(folders.map(|name| (name, home)));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// Opens the window on the display that an environment variable names, and waits until `count` sees its green pixels.
fn wait_for_flame(
    home: &Path,
    display: (&str, &str),
    scale: usize,
    count: impl Fn() -> Result<usize, Failed>,
) -> Result<(), Failed> {
    std::fs::write(home.join("green.flame"), FLAME)?;
    let mut program = at_home(env!("CARGO_BIN_EXE_flamewright"), home);
    let mut program = Running(program.arg("green.flame").envs([display]).spawn()?);
    let started = Instant::now();
    loop {
        // The gasket's lines cover far more than its thumbnail, and far less than a green window.
        let green = count()?;
        if (15_000..200_000).contains(&(green / scale / scale)) {
            return Ok(());
        }
        let status = program.0.try_wait()?;
        if status.is_some() || started.elapsed() > Duration::from_secs(180) {
            return Err(format!(
                "the screen has {green} green pixels, and the program is {status:?}"
            )
            .into());
        }
        std::thread::sleep(Duration::from_millis(500));
    }
}

fn main() {
    let lacks = |server| {
        !cfg!(target_os = "linux")
            || Command::new(server).arg("--help").output().is_err()
            || BackendKind::Wgpu.devices().is_err()
    };
    let x11 = Trial::test("a_flame_appears_under_x11", a_flame_appears_under_x11);
    let mut trials = vec![x11.with_ignored_flag(lacks("Xvfb"))];
    trials.extend([1, 2].map(|scale| {
        let name = format!("a_flame_appears_under_wayland_at_scale_{scale}");
        Trial::test(name, move || a_flame_appears_under_wayland(scale))
            .with_ignored_flag(lacks("weston"))
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
