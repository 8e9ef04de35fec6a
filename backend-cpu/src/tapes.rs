//! A flame's code in the form that crews run it.

use flamewright_compiler::{Routine, Tape};
use flamewright_engine::work::Work;

pub struct Tapes {
    /// One tape for each path of the xform routine.
    pub paths: Vec<Tape>,
    pub layers: Vec<LayerTapes>,
}

pub struct LayerTapes {
    pub final_tape: Tape,
    pub path_of_xform: Vec<usize>,
    /// The xforms, in an order in which those that share a path are neighbours.
    pub xforms_by_path: Vec<u32>,
}

impl Tapes {
    pub fn new(work: &Work) -> Self {
        let of_layer = |(layer, final_tape)| {
            let path_of = |xform| Routine::path_of(work.record(layer * work.times(), xform));
            let path_of_xform: Vec<_> = (0..work.xforms()).map(path_of).collect();
            let mut xforms_by_path: Vec<_> = (0..work.xforms() as u32).collect();
            xforms_by_path.sort_by_key(|&xform| path_of_xform[xform as usize]);
            LayerTapes {
                final_tape,
                path_of_xform,
                xforms_by_path,
            }
        };
        let finals = work.program.final_xform.tapes().into_iter().enumerate();
        Self {
            paths: work.program.xform.tapes(),
            layers: finals.map(of_layer).collect(),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Tape> {
        self.paths
            .iter()
            .chain(self.layers.iter().map(|layer| &layer.final_tape))
    }
}
