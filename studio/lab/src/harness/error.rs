//! Why an experiment could not run to its end.

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    /// A setting is malformed, or impossible on this device.
    #[error("{0}")]
    Setting(String),
    #[error(transparent)]
    Engine(#[from] flamewright_engine::Error),
    #[error("the run was cancelled")]
    Cancelled,
}
