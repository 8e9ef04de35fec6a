//! Runs WGSL symbolically: calls are inlined, composites fall apart, and both sides of an `if` are taken and then
//! selected between. A loop is unrolled, or kept with a proven limit to its rounds. What comes out writes no memory,
//! reads only within its tables and always ends, so whoever wrote the WGSL, it can only compute.

mod branch;
mod expression;
mod inliner;
mod literals;
mod loops;
mod operator;
mod parsed;
mod statement;
mod value;

pub use self::inliner::Bindings;
pub use self::parsed::ParsedWgsl;
pub use self::value::Value;

#[cfg(test)]
mod tests;
