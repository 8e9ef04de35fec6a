//! XML as flame editors really write it: a tree that remembers lines and comments, its reader and its writer.

mod attributes;
mod escape;
mod parse;
mod tree;
mod value;
mod write;

pub use attributes::OWNER_WORDS;
pub use tree::{Attribute, Element, Extra};
pub use value::list;
