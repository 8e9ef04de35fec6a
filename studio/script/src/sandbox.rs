//! The interpreter and its limits, which docs/scripts.md lists too.
//!
//! Rhai is built without modules, which are its only way to a file, and without clocks and captured variables.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicMathPackage,
    BasicStringPackage, LogicPackage, MoreStringPackage, Package,
};
use rhai::{Dynamic, Engine};

use crate::memory;

const MEMORY_BYTES: isize = 512 << 20;
/// Memory is checked between operations. These sizes keep what one operation can take below the limit.
const TEXT_BYTES: usize = 16 << 10;
const ARRAY_ITEMS: usize = 100_000;
const MAP_ENTRIES: usize = 2000;
/// How deep calls and expressions may nest.
const NESTING: usize = 64;
/// Copying or printing an array takes a stack frame for each level of its nesting, which may be [`ARRAY_ITEMS`] deep.
pub const STACK_BYTES: usize = 256 << 20;

/// An interpreter that ends its script once `stop` is set, or once this thread holds too much memory.
pub fn engine(stop: Arc<AtomicBool>) -> Engine {
    // The core package is left out, because it has `sleep`, and `parse_json`, which runs an interpreter of its own.
    let mut engine = Engine::new_raw();
    ArithmeticPackage::new().register_into_engine(&mut engine);
    BasicArrayPackage::new().register_into_engine(&mut engine);
    BasicIteratorPackage::new().register_into_engine(&mut engine);
    BasicMapPackage::new().register_into_engine(&mut engine);
    BasicMathPackage::new().register_into_engine(&mut engine);
    BasicStringPackage::new().register_into_engine(&mut engine);
    LogicPackage::new().register_into_engine(&mut engine);
    MoreStringPackage::new().register_into_engine(&mut engine);
    // `curry` would hide values from the limits of size.
    engine.disable_symbol("eval").disable_symbol("curry");
    engine
        .set_max_string_size(TEXT_BYTES)
        .set_max_array_size(ARRAY_ITEMS)
        .set_max_map_size(MAP_ENTRIES)
        .set_max_call_levels(NESTING)
        .set_max_expr_depths(NESTING, NESTING);
    engine.on_progress(move |_| {
        if memory::held_by_thread() > MEMORY_BYTES {
            Some(
                format!(
                    "the script takes more memory than the limit of {} MiB",
                    MEMORY_BYTES >> 20
                )
                .into(),
            )
        } else {
            stop.load(Ordering::Relaxed).then_some(Dynamic::UNIT)
        }
    });
    engine
}
