//! Works out, on the host, the shapes and patterns that some variations read from tables.
//!
//! A variation's `//! table: NAME` line names a function here. Its WGSL reads the result with `table_number`.
//!
//! This crate is internal to flamewright: its items may change in any release.

mod inputs;

pub use inputs::Inputs;

/// The most numbers in one table.
pub const MAX_NUMBERS: usize = 1 << 23;

/// A table, or why the inputs give none.
pub type Table = Result<Vec<f32>, String>;

/// Makes the table that a variation names.
pub fn table(name: &str, inputs: &Inputs) -> Table {
    let _ = inputs;
    Err(format!("there is no table `{name}`"))
}
