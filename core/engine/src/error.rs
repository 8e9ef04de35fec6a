/// Why a render cannot start or go on.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The flame cannot be rendered anywhere.
    #[error(transparent)]
    Flame(#[from] flamewright_flame::Error),
    /// One of the flame's own variations has a mistake, or its variations come to too much code.
    #[error("{0}")]
    Variation(String),
    /// The render lies outside the limits of the engine or of this device.
    #[error("{0}")]
    Limit(String),
    /// The backend or the device is not on this machine.
    #[error("{0}")]
    Unavailable(String),
    /// The device, its driver or the code generated for it failed.
    #[error("{0}")]
    Device(String),
    /// A checkpoint or a picture cannot be read, used or written.
    #[error("{0}")]
    File(String),
    /// A still or a film was asked to stop.
    #[error("it was stopped")]
    Stopped,
}

impl From<flamewright_compiler::Error> for Error {
    fn from(error: flamewright_compiler::Error) -> Self {
        Self::Variation(error.to_string())
    }
}

impl Error {
    pub fn unwritable(path: &std::path::Path, reason: impl std::fmt::Display) -> Self {
        Self::File(format!("cannot write {}: {reason}", path.display()))
    }

    pub fn out_of_memory(bytes: u64, reason: impl std::fmt::Display) -> Self {
        let mebibytes = bytes.div_ceil(1 << 20);
        Self::Limit(format!(
            "the picture does not fit: it needs {mebibytes} MiB of memory, and {reason}; \
             lower its size or its supersample"
        ))
    }
}

/// The error of a backend that is asked to go on before it has started.
pub fn not_started() -> Error {
    Error::Device("no render has been started on this device".into())
}
