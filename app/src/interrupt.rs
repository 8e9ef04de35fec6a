//! Lets a command save or clean up before a signal ends it.

#[cfg(unix)]
use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};

/// The signal that has come, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on, Ctrl-C, a scheduler's SIGTERM and a closed terminal's SIGHUP only make [`asked`] true.
#[cfg(unix)]
pub fn catch() -> Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let catch = |signal| {
        signal_hook::flag::register_usize(signal, SIGNAL.clone(), signal as usize).map(drop)
    };
    [SIGINT, SIGTERM]
        .into_iter()
        .chain(hangup())
        .try_for_each(catch)
        .context("cannot catch Ctrl-C")
}

/// SIGHUP, unless the program runs under `nohup`, which has it ignored so that a render outlives its terminal.
#[cfg(unix)]
fn hangup() -> Option<c_int> {
    use std::io::IsTerminal;

    use signal_hook::consts::SIGHUP;

    let is_ignored = if cfg!(target_os = "linux") {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let mask = status
            .lines()
            .find_map(|line| line.strip_prefix("SigIgn:"))?;
        u128::from_str_radix(mask.trim(), 16).ok()? >> (SIGHUP - 1) & 1 == 1
    } else {
        // Other systems list no ignored signals, but `nohup` always takes standard error away from the terminal.
        !std::io::stderr().is_terminal()
    };
    (!is_ignored).then_some(SIGHUP)
}

/// From now on, Ctrl-C, Ctrl-Break and closing the console only make [`asked`] true.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the console belongs to the system")]
pub fn catch() -> Result<()> {
    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};

    extern "system" fn handle(event: u32) -> i32 {
        SIGNAL.store(1, Ordering::Relaxed);
        // A closed console ends the process when this returns, or after five seconds.
        if event == CTRL_CLOSE_EVENT {
            std::thread::sleep(std::time::Duration::from_secs(60));
        }
        1
    }
    // SAFETY: the handler lives as long as the process, and the system runs it on a thread of its own.
    match unsafe { SetConsoleCtrlHandler(Some(handle), 1) } {
        0 => Err(std::io::Error::last_os_error()).context("cannot catch Ctrl-C"),
        _ => Ok(()),
    }
}

/// Whether a signal has asked the program to stop.
pub fn asked() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

/// Ends the process by the signal that it caught, if any. That is how a shell's loop knows to stop too.
pub fn obey() {
    if asked() {
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(
            SIGNAL.load(Ordering::Relaxed) as c_int
        );
        // STATUS_CONTROL_C_EXIT is what Windows ends a program with that does not catch Ctrl-C.
        #[cfg(windows)]
        std::process::exit(0xC000_013A_u32.cast_signed());
    }
}
