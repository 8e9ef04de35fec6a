//! The three backends by name, with the tunings that are stored for them.

pub use flamewright_auto::kind::{Kind, first_to_open, preferred};
use flamewright_engine::Backend;

use crate::tuned;

/// Gives a GPU the tuning that is stored for it, if there is one.
pub fn apply_tuning(kind: Kind, backend: &mut dyn Backend) -> Result<(), tuned::Error> {
    let device = backend.device().clone();
    if let Some((tuning, store)) = backend.tuning().zip(tuned::Store::of_user()) {
        *tuning = store.get(kind, &device)?.unwrap_or(*tuning);
    }
    Ok(())
}
