//! New flames, at random, by mutation or by crossing two.

mod builders;
mod cross;
mod explorer;
mod generate;
mod mutate;
mod rng;
mod score;
mod templates;

pub use explorer::Explorer;
pub use generate::{Cross, Mutant, Origin, generate};
pub use mutate::Mutation;
pub use rng::FlameRng;
pub use score::set_brightness;
