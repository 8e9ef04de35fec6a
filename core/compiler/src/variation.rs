//! Parses variations, and inlines them.

use std::collections::BTreeMap;
use std::sync::Arc;

use flamewright_shaders::{Fault, Variation};
use parking_lot::Mutex;

use crate::error::Error;
use crate::graph::Graph;
use crate::ir::Id;
use crate::lower::{Bindings, ParsedWgsl, Value};

const FUNCTION: &str = "variation";
/// naga recurses once for each operator of an expression, and a source has room for 32 000 in a row.
const STACK_BYTES: usize = 256 << 20;
/// Parsed variations that are kept, which is more than one flame can use. A file may carry new ones in each of its flames.
const MOST_PARSED: usize = 1024;

/// Inlines a variation and gives its value: two numbers, or three if it gives z too.
pub fn inline(
    variation: &'static Variation,
    graph: &mut Graph,
    point: [Id; 3],
    weight: Id,
    bindings: &mut Bindings,
) -> Result<Vec<Id>, Error> {
    let mut call = || {
        let source = parsed(variation)?;
        let dimensions = match source.signature(FUNCTION).as_deref() {
            Some([2, 1, 2]) => 2,
            Some([3, 1, 3]) => 3,
            _ => {
                let wanted = "there must be a `fn variation(p: vec2f, w: f32) -> vec2f`, or the same with vec3f";
                return Err(Fault::new(source.place_of(FUNCTION).unwrap_or(0), wanted));
            }
        };
        Ok(source
            .call(
                graph,
                FUNCTION,
                vec![Value::vector(&point[..dimensions]), Value::real(weight)],
                bindings,
            )?
            .ids())
    };
    let value = if variation.is_built_in() {
        call()
    } else {
        on_large_stack(call)
    };
    value.map_err(|fault| Error(variation.describe(&fault)))
}

/// Handles a stranger's code on a thread whose stack it cannot fill. A panic in naga becomes a fault.
fn on_large_stack<T: Send>(work: impl FnOnce() -> Result<T, Fault> + Send) -> Result<T, Fault> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, work);
        let thread = thread.map_err(|error| {
            Fault::new(
                0,
                format!("no thread could be started to compile the variation: {error}"),
            )
        })?;
        thread
            .join()
            .unwrap_or_else(|_| Err(Fault::new(0, "the compiler failed on this variation")))
    })
}

pub fn parsed(variation: &'static Variation) -> Result<Arc<ParsedWgsl>, Fault> {
    /// The key is a variation's address, which tells variations apart because they are never freed.
    static PARSED: Mutex<BTreeMap<usize, Result<Arc<ParsedWgsl>, Fault>>> =
        Mutex::new(BTreeMap::new());
    let parse = || {
        variation.fault.clone().map_or(Ok(()), Err)?;
        ParsedWgsl::parse(variation.source, &variation.prelude()?).map(Arc::new)
    };
    let mut parsed = PARSED.lock();
    if parsed.len() == MOST_PARSED {
        parsed.clear();
    }
    parsed
        .entry(std::ptr::from_ref(variation).addr())
        .or_insert_with(parse)
        .clone()
}
