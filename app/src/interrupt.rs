//! Lets a command save or clean up before a signal ends it.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};

/// The signal that has come, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on, Ctrl-C, a scheduler's SIGTERM and a closed terminal's SIGHUP only make [`asked`] true.
pub fn catch() -> Result<()> {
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

#[cfg(not(unix))]
fn hangup() -> Option<c_int> {
    None
}

/// Whether a signal has asked the program to stop.
pub fn asked() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

/// Ends the process by the signal that it caught, if any. That is how a shell's loop knows to stop too.
pub fn obey() {
    if cfg!(windows) && asked() {
        // STATUS_CONTROL_C_EXIT, as without a handler. Raising the signal would give 3, the status of a failed device.
        std::process::exit(0xC000_013A_u32.cast_signed());
    } else if asked() {
        let _ = signal_hook::low_level::emulate_default_handler(
            SIGNAL.load(Ordering::Relaxed) as c_int
        );
    }
}
