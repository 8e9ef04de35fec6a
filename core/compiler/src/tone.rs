//! Compiles tone mapping, which is WGSL like a variation but acts on pixels.

use std::sync::Arc;

use flamewright_flame::Flame;
use naga::ScalarKind;

use crate::builder::painted;
use crate::channel::Signature;
use crate::error::Error;
use crate::function::Function;
use crate::graph::Graph;
use crate::ir::Node;
use crate::limits::MAX_TONE_COST;
use crate::lower::{Bindings, ParsedWgsl, Value};
use crate::routine::Routine;

/// The WGSL function `tone`, from a pixel's light and position to its colour and alpha. Its record's arguments are the
/// named overrides.
///
/// The WGSL can read the flame's background image as a variation reads its own. If it has a function `painted_place`
/// from a position to a place, the overrides `painted_0` to `painted_2` are what the background xforms add there.
pub fn tone_routine(wgsl: &str, parameters: &[&str], flame: &Flame) -> Result<Routine, Error> {
    let image = flame
        .background_image
        .image()
        .and_then(|image| image.pixels().ok());
    let graph = &mut Graph::default();
    let inputs: Vec<_> = (0..Signature::Pixel.values())
        .map(|index| graph.intern(Node::Input(index)))
        .collect();
    let (light, position) = inputs.split_at(Signature::Pixel.reals());
    let parameter = |(index, &name)| (name, Value::real(graph.intern(Node::Parameter(index))));
    let mut bindings = Bindings {
        parameters: parameters.iter().enumerate().map(parameter).collect(),
        ..Bindings::default()
    };
    for (name, side) in ["IMAGE_WIDTH", "IMAGE_HEIGHT"]
        .into_iter()
        .zip(image.map_or([0; 2], |image| image.size))
    {
        bindings
            .shared
            .insert(name, Value::Scalar(ScalarKind::Sint, graph.word(side)));
    }
    bindings
        .tables
        .extend(image.map(|image| ("image_word", graph.table(&image.words))));
    let source = ParsedWgsl::parse(wgsl, flamewright_shaders::TABLES)
        .map_err(|fault| Error(fault.message))?;
    let call = |graph: &mut Graph, name, arguments, bindings: &mut Bindings| {
        let value = source.call(graph, name, arguments, bindings);
        value
            .map(|value| value.ids())
            .map_err(|fault| Error(fault.message))
    };
    if source.signature("painted_place").is_some() {
        let place = call(
            graph,
            "painted_place",
            vec![Value::vector(position)],
            &mut bindings,
        )?;
        let added = painted(graph, flame, [place[0], place[1]])?;
        bindings.parameters.extend(
            ["painted_0", "painted_1", "painted_2"]
                .into_iter()
                .zip(added.map(Value::real)),
        );
    }
    let color = call(
        graph,
        "tone",
        vec![Value::vector(light), Value::vector(position)],
        &mut bindings,
    )?;
    let outputs = [&color, position, &[graph.constant(1.0)]].concat();
    let function = Function::new(graph, &outputs, &[]);
    if function.cost() > MAX_TONE_COST {
        return Err(Error(format!(
            "the background's xforms could take {} instructions for a pixel, more than the limit of {MAX_TONE_COST}",
            function.cost()
        )));
    }
    Ok(Routine {
        name: "tone",
        signature: Signature::Pixel,
        paths: vec![function],
        tables: Arc::new(std::mem::take(&mut graph.tables.words)),
    })
}
