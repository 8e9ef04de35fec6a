//! Compiles tone mapping, which is WGSL like a variation but acts on pixels.

use std::sync::Arc;

use flamewright_flame::Pixels;
use naga::ScalarKind;

use crate::channel::Signature;
use crate::error::Error;
use crate::function::Function;
use crate::graph::Graph;
use crate::ir::Node;
use crate::lower::{Bindings, ParsedWgsl, Value};
use crate::routine::Routine;

/// The WGSL function `tone`, from a pixel's light and position to its colour and alpha. Its record's arguments are the
/// named overrides. It can read the image as a variation does.
pub fn tone_routine(wgsl: &str, parameters: &[&str], image: Option<&Pixels>) -> Result<Routine, Error> {
    let graph = &mut Graph::default();
    let inputs: Vec<_> = (0..Signature::Pixel.values()).map(|index| graph.intern(Node::Input(index))).collect();
    let (light, position) = inputs.split_at(Signature::Pixel.reals());
    let parameter = |(index, &name)| (name, Value::real(graph.intern(Node::Parameter(index))));
    let mut bindings = Bindings { parameters: parameters.iter().enumerate().map(parameter).collect(), ..Bindings::default() };
    for (name, side) in ["IMAGE_WIDTH", "IMAGE_HEIGHT"].into_iter().zip(image.map_or([0; 2], |image| image.size)) {
        bindings.shared.insert(name, Value::Scalar(ScalarKind::Sint, graph.word(side)));
    }
    bindings.tables.extend(image.map(|image| ("image_word", graph.table(&image.words))));
    let arguments = vec![Value::vector(light), Value::vector(position)];
    let color = ParsedWgsl::parse(wgsl, flamewright_shaders::TABLES).and_then(|source| source.call(graph, "tone", arguments, &mut bindings));
    let color = color.map_err(|fault| Error(fault.message))?.ids();
    let outputs = [&color, position, &[graph.constant(1.0)]].concat();
    Ok(Routine {
        name: "tone",
        signature: Signature::Pixel,
        paths: vec![Function::new(graph, &outputs)],
        tables: Arc::new(std::mem::take(&mut graph.tables.words)),
    })
}
