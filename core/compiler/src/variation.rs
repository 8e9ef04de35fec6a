//! Parses variations, and inlines them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use flamewright_flame::{Stage, Term, Variation};
use flamewright_shaders::Fault;

use crate::Error;
use crate::channel::Channel;
use crate::graph::Graph;
use crate::ir::Id;
use crate::lower::{Setting, Source, Value};
use crate::structure::{Rules, Slot, Structure};
use crate::xform::Builder;

const FUNCTION: &str = "variation";
/// naga recurses once for each operator of an expression, and a source has room for 32 000 in a row.
const STACK_BYTES: usize = 256 << 20;
/// More than one flame can use. A file may carry new variations in each of its flames.
const MOST_PARSED: usize = 1024;

/// Fails with the file, line and column of the first mistake in a variation that has its default parameters.
pub fn check_variation(variation: &'static Variation) -> Result<(), Error> {
    let structure = Structure {
        slots: vec![Slot::of(&Term::of(variation, Stage::Sum, 1.0))],
        tilted: false,
    };
    Builder::new(Rules::default(), &[Channel::Z])
        .xform(&structure)
        .map(drop)
}

/// The variation's value: two numbers, or three if it gives z too.
pub fn inline(
    variation: &'static Variation,
    graph: &mut Graph,
    point: [Id; 3],
    weight: Id,
    setting: &mut Setting,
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
                setting,
            )?
            .ids())
    };
    let value = if variation.is_built_in() {
        call()
    } else {
        apart(call)
    };
    value.map_err(|fault| Error(variation.describe(&fault)))
}

/// Runs what handles a stranger's code with a stack that it cannot fill, and outlives a panic in naga.
fn apart<T: Send>(work: impl FnOnce() -> Result<T, Fault> + Send) -> Result<T, Fault> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, work);
        let thread = thread.map_err(|error| {
            Fault::new(
                0,
                format!("no thread could be started to compile it: {error}"),
            )
        })?;
        thread
            .join()
            .unwrap_or_else(|_| Err(Fault::new(0, "the compiler failed on it")))
    })
}

fn parsed(variation: &'static Variation) -> Result<Arc<Source>, Fault> {
    /// By address, which tells variations apart because they are never freed.
    static PARSED: Mutex<BTreeMap<usize, Result<Arc<Source>, Fault>>> = Mutex::new(BTreeMap::new());
    let parse = || {
        variation.fault.clone().map_or(Ok(()), Err)?;
        Source::parse(variation.source, &variation.prelude()?).map(Arc::new)
    };
    let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    if parsed.len() == MOST_PARSED {
        parsed.clear();
    }
    parsed
        .entry(std::ptr::from_ref(variation).addr())
        .or_insert_with(parse)
        .clone()
}
