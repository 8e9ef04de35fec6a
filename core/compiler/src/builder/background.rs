//! The xforms that paint the background, as a part of tone mapping.

use flamewright_flame::{ColorRule, Flame, Resource, Xform};

use super::{Builder, Inlined, Point, Shared};
use crate::error::Error;
use crate::graph::Graph;
use crate::ir::Id;
use crate::outline::memory_of;
use crate::structure::Structure;

/// The parameters that make a variation colour the point that it is given, with their values for that.
const COLORING_ONLY: [(&str, f64); 4] = [
    ("_color_only", 1.0),
    ("_ColorOnly", 1.0),
    ("_buddhabrot_mode", 0.0),
    ("dc_perlin_shape", 0.0),
];

/// The red, green and blue that a flame's background xforms add at a place.
pub fn painted(graph: &mut Graph, flame: &Flame, [x, y]: [Id; 2]) -> Result<[Id; 3], Error> {
    let zero = graph.constant(0.0);
    let mut sum = [zero; 3];
    for (number, layer) in flame.drawn_layers().enumerate() {
        for xform in layer.backgrounds.iter().map(coloring_only) {
            let structure = Structure {
                gradient_map: Resource::default(),
                ..Structure::new([&xform].into_iter(), layer)
            };
            let point = Point::given(graph, &[], structure.terms.iter().map(memory_of).sum());
            let (inlined, rules) = Inlined::new(flame, number, graph);
            let mut builder = Builder {
                graph: std::mem::take(graph),
                rules,
                arguments: Vec::new(),
                point: Point {
                    place: [x, y, zero],
                    color: zero,
                    ..point
                },
                wide_axes: 0,
                inlined: Some(inlined),
                shared: Shared::default(),
            };
            builder.inline(&xform, &structure)?;
            *graph = builder.graph;
            let weight = graph.constant(xform.weight);
            sum = std::array::from_fn(|channel| {
                graph.dot_onto(sum[channel], &[weight], &[builder.point.rgb[channel]])
            });
        }
    }
    Ok(sum)
}

/// The xform as the background takes it. Its colour is the palette's, unless a variation sets another.
fn coloring_only(xform: &Xform) -> Xform {
    let mut xform = xform.clone();
    if xform.color_rule == ColorRule::Unset || !xform.color_rule.diffuses() {
        xform.color_speed = 0.0;
    }
    xform.color_rule = ColorRule::Diffusion;
    for (name, value) in xform
        .terms
        .iter_mut()
        .flat_map(|term| term.parameters_mut())
    {
        let forced = COLORING_ONLY.iter().find(|(end, _)| name.ends_with(end));
        *value = forced.map_or(*value, |&(_, forced)| forced);
    }
    xform
}
