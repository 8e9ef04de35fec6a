//! What a backend is given to run.

use std::sync::Arc;

use crate::channel::{Channel, Signature};
use crate::function::Function;
use crate::ir::Node;
use crate::tape::Tape;

/// A named function that replaces some *values* and gives a weight, with one or more paths through it. A walker's
/// values are x, y, colour and its channels, and a pixel's are red, green, blue, alpha, column and row.
///
/// It reads its parameters from a *record*: f32s in groups of four, of which the first holds the bits of the number
/// of the path to take. All records of one routine are equally long.
#[derive(Debug, Clone)]
pub struct Routine {
    pub(crate) name: &'static str,
    pub(crate) signature: Signature,
    pub(crate) paths: Vec<Function>,
    pub(crate) tables: Arc<Vec<u32>>,
}

impl Routine {
    /// How many opaque words it takes and gives after x, y and colour.
    pub fn channels(&self) -> usize {
        self.signature.channels().len()
    }

    /// The place of a channel among its values, if it has that channel.
    pub fn place_of(&self, channel: Channel) -> Option<usize> {
        let index = self
            .signature
            .channels()
            .iter()
            .position(|&own| own == channel)?;
        Some(self.signature.reals() + index)
    }

    /// The words that it reads. The routines of one program share them.
    pub fn tables(&self) -> &[u32] {
        &self.tables
    }

    /// How many values it takes and gives, channels included.
    pub fn values(&self) -> usize {
        self.signature.values()
    }

    /// The length of a record, in groups of four.
    pub fn record_length(&self) -> usize {
        self.paths
            .iter()
            .map(|path| (1 + path.host.outputs.len()).div_ceil(4))
            .max()
            .unwrap_or(1)
    }

    /// The record that takes a path with these arguments. All that depends on them alone is evaluated here.
    pub fn record(&self, path: usize, arguments: &[f64]) -> Vec<[f32; 4]> {
        let Function { host, words, .. } = &self.paths[path];
        let parameters = host.evaluate(&[], |node| match node {
            Node::Parameter(index) | Node::WordParameter(index) => arguments[index],
            _ => unreachable!("the host evaluates only what is uniform"),
        });
        let stored = |(value, &word)| {
            if word {
                f32::from_bits(value as u32)
            } else {
                value as f32
            }
        };
        let mut record = vec![[0.0; 4]; self.record_length()];
        let numbers = [f32::from_bits(path as u32)]
            .into_iter()
            .chain(parameters.into_iter().zip(words).map(stored));
        record
            .as_flattened_mut()
            .iter_mut()
            .zip(numbers)
            .for_each(|(place, number)| *place = number);
        record
    }

    /// The path that a record selects.
    pub fn path_of(record: &[[f32; 4]]) -> usize {
        record[0][0].to_bits() as usize
    }

    /// Roughly how many instructions a GPU spends on each path, if each loop takes its most rounds.
    pub fn costs(&self) -> Vec<usize> {
        self.paths.iter().map(Function::cost).collect()
    }

    pub fn tapes(&self) -> Vec<Tape> {
        self.paths
            .iter()
            .map(|path| Tape::new(&path.device, &self.signature, self.tables.clone()))
            .collect()
    }

    /// What a backend should compute, by the definitions of the operations in f64. It replaces the first
    /// [`Routine::values`] of `values`, leaves any others alone, and returns the weight.
    pub fn evaluate(
        &self,
        record: &[[f32; 4]],
        values: &mut [f64],
        mut random: impl FnMut() -> f64,
    ) -> f64 {
        let outputs = self.paths[Self::path_of(record)]
            .device
            .evaluate(&self.tables, |node| match node {
                Node::Input(index) => values[index],
                Node::Parameter(index) => record.as_flattened()[index].into(),
                Node::WordParameter(index) => record.as_flattened()[index].to_bits().into(),
                _ => random(),
            });
        let count = self.values();
        values[..count].copy_from_slice(&outputs[..count]);
        outputs[count]
    }
}
