//! New flames, at random or by mutation.

mod builders;
mod explorer;
mod generate;
mod mutate;
mod rng;
mod score;
mod templates;

pub use explorer::Explorer;
pub use generate::{Mutant, Origin, generate};
pub use mutate::Mutation;
