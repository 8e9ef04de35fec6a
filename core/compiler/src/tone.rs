//! Compiles tone mapping, which is WGSL like a variation but acts on pixels.

use crate::channel::Signature;
use crate::error::Error;
use crate::function::Function;
use crate::graph::Graph;
use crate::ir::Node;
use crate::lower::{Bindings, ParsedWgsl, Value};
use crate::routine::Routine;

/// Tone mapping, from a pixel's light to its colour and alpha. Its record's arguments are the named parameters.
/// Given the WGSL of the curves, it takes the steps that grade the colours too.
pub fn tone_routine(curves: Option<&str>, parameters: &[&str]) -> Result<Routine, Error> {
    let [plain, graded] = flamewright_shaders::TONE;
    pixel_routine(
        "tone",
        &curves.map_or(plain.into(), |curves| format!("{graded}{curves}")),
        parameters,
    )
}

/// The WGSL function `name`, from a vec4f to a vec4f, with the named overrides as its arguments.
pub(crate) fn pixel_routine(
    name: &'static str,
    wgsl: &str,
    parameters: &[&str],
) -> Result<Routine, Error> {
    let graph = &mut Graph::default();
    let input = Value::vector(&[0, 1, 2, 3].map(|index| graph.intern(Node::Input(index))));
    let parameter = |(index, &name)| (name, Value::real(graph.intern(Node::Parameter(index))));
    let mut bindings = Bindings {
        parameters: parameters.iter().enumerate().map(parameter).collect(),
        ..Bindings::default()
    };
    let result = ParsedWgsl::parse(wgsl, "")
        .and_then(|source| source.call(graph, name, vec![input], &mut bindings));
    let outputs = [
        result.map_err(|fault| Error(fault.message))?.ids(),
        vec![graph.constant(1.0)],
    ]
    .concat();
    if outputs.len() != Signature::Pixel.values() + 1 {
        return Err(Error(format!("`{name}` must return a vec4f")));
    }
    Ok(Routine {
        name,
        signature: Signature::Pixel,
        paths: vec![Function::new(graph, &outputs)],
    })
}
