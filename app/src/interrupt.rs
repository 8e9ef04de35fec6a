//! Ctrl-C, and the SIGTERM that schedulers send, for a command that has something to save or to clear away.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};

/// The signal that has come, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on these signals only make [`asked`] true.
pub fn catch() -> Result<()> {
    let catch = |signal| {
        signal_hook::flag::register_usize(signal, SIGNAL.clone(), signal as usize).map(drop)
    };
    [SIGINT, SIGTERM]
        .into_iter()
        .try_for_each(catch)
        .context("cannot catch Ctrl-C")
}

pub fn asked() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

/// Ends the process by the signal that it caught, if any. That is how a shell's loop knows to stop too.
pub fn obey() {
    if asked() {
        let _ =
            signal_hook::low_level::emulate_default_handler(SIGNAL.load(Ordering::Relaxed) as i32);
    }
}
