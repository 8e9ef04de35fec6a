//! The table that the host works out for one use of a variation: a shape, or the results of a slow function.

use std::sync::Arc;

use flamewright_flame::{ResourceKind, Variation};
use flamewright_geometry::Inputs;
use naga::ScalarKind;
use parking_lot::Mutex;

use crate::error::Error;
use crate::graph::Graph;
use crate::ir::Node;
use crate::lower::{Bindings, Value};
use crate::structure::TermStructure;
use crate::variation;

/// Tables that are kept, since a flame's code is built again after each edit and for each frame.
const MOST_KEPT: usize = 16;
/// A function is tabulated for the rows from 0 up to this one.
const TABULATED_ROWS: u32 = 4096;

type Words = Arc<Vec<u32>>;

/// The words of a term's table, if it has one.
pub fn of(term: &TermStructure) -> Result<Option<Words>, Error> {
    let variation = term.variation;
    let words = if let Some(name) = variation.table {
        kept(name, geometry_inputs(term), |inputs| {
            flamewright_geometry::table(name, inputs)
                .map_err(|why| Error(format!("`{}`: {why}", variation.name)))
        })
    } else if let Some((function, bits)) = term.tabulated {
        let argument = f64::from_bits(bits);
        let inputs = Inputs {
            numbers: vec![("argument", argument)],
            texts: Vec::new(),
        };
        kept(function, inputs, |_| {
            tabulate(variation, function, argument)
        })
    } else {
        return Ok(None);
    };
    words.map(Some)
}

/// The table of this name and these inputs, which `make` works out unless it has been kept.
fn kept(
    name: &'static str,
    inputs: Inputs,
    make: impl FnOnce(&Inputs) -> Result<Vec<f32>, Error>,
) -> Result<Words, Error> {
    type Kept = (&'static str, Inputs, Words);
    static KEPT: Mutex<Vec<Kept>> = Mutex::new(Vec::new());
    let is_wanted = |kept: &&Kept| (kept.0, &kept.1) == (name, &inputs);
    if let Some((.., words)) = KEPT.lock().iter().find(is_wanted) {
        return Ok(words.clone());
    }
    let words = Arc::new(Vec::from_iter(make(&inputs)?.into_iter().map(f32::to_bits)));
    let mut kept = KEPT.lock();
    kept.truncate(MOST_KEPT - 1);
    kept.insert(0, (name, inputs, words.clone()));
    Ok(words)
}

/// A term's compiled-in parameters and its texts.
fn geometry_inputs(term: &TermStructure) -> Inputs {
    let variation = term.variation;
    let short = |name: &'static str| {
        name.strip_prefix(variation.name)
            .and_then(|rest| rest.strip_prefix('_'))
            .unwrap_or(name)
    };
    let parameters = variation.parameters.iter().enumerate();
    let resources = variation.resources.iter().zip(&term.resources);
    let texts = resources.filter(|((_, kind), _)| *kind == ResourceKind::Text);
    Inputs {
        numbers: parameters
            .filter_map(|(index, parameter)| {
                Some((short(parameter.name), term.compiled_value(index)?))
            })
            .collect(),
        texts: texts
            .map(|(&(name, _), text)| (name, text.text().to_owned()))
            .collect(),
    }
}

/// The argument, and then the function's results for each row.
fn tabulate(
    variation: &'static Variation,
    function: &str,
    argument: f64,
) -> Result<Vec<f32>, Error> {
    let mut graph = Graph::default();
    let arguments = vec![
        Value::Scalar(ScalarKind::Sint, graph.intern(Node::WordParameter(0))),
        Value::real(graph.constant(argument)),
    ];
    let result = variation::parsed(variation)
        .and_then(|source| source.call(&mut graph, function, arguments, &mut Bindings::default()))
        .map_err(|fault| Error(variation.describe(&fault)))?;
    let code = graph.with_outputs(result.ids()).pruned().scheduled();
    let results =
        (0..TABULATED_ROWS).flat_map(|row| code.evaluate(&graph.tables.words, |_| row.into()));
    let numbers = [argument].into_iter().chain(results);
    Ok(numbers.map(|number| number as f32).collect())
}
