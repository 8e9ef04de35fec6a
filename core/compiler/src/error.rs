//! The compiler's one error.

/// Why a flame or some WGSL cannot be compiled.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);
