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
/// of the path to take. All records of one routine are equally long. In f64 code each number takes two f32s' bits.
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

    pub fn is_wide(&self) -> bool {
        self.signature.is_wide()
    }

    /// The words of a record that one of its numbers takes.
    pub(crate) fn words_per_number(&self) -> usize {
        1 + usize::from(self.is_wide())
    }

    /// Whether any path draws a random number.
    pub fn draws(&self) -> bool {
        let mut nodes = self.paths.iter().flat_map(|path| &path.device.nodes);
        nodes.any(|node| matches!(node, Node::Random(_)))
    }

    /// Whether any path gives a channel another value.
    pub fn changes_channels(&self) -> bool {
        let mut paths = self.paths.iter();
        paths.any(|path| {
            path.device
                .changed_channels(&self.signature)
                .next()
                .is_some()
        })
    }

    /// The length of a record, in groups of four.
    pub fn record_length(&self) -> usize {
        self.paths
            .iter()
            .map(|path| ((1 + path.host.outputs.len()) * self.words_per_number()).div_ceil(4))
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
        let stored = |(value, &word): (f64, _)| match (word, self.is_wide()) {
            (true, _) => value as u64,
            (false, true) => value.to_bits(),
            (false, false) => (value as f32).to_bits().into(),
        };
        let mut record = vec![[0.0; 4]; self.record_length()];
        let numbers = [path as u64]
            .into_iter()
            .chain(parameters.into_iter().zip(words).map(stored));
        let places = record
            .as_flattened_mut()
            .chunks_mut(self.words_per_number());
        for (words, bits) in places.zip(numbers) {
            for (word, shift) in words.iter_mut().zip([0, 32]) {
                *word = f32::from_bits((bits >> shift) as u32);
            }
        }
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
        let words_of = |index: usize| &record.as_flattened()[index * self.words_per_number()..];
        let outputs = self.paths[Self::path_of(record)]
            .device
            .evaluate(&self.tables, |node| match node {
                Node::Input(index) => values[index],
                Node::Parameter(index) if self.is_wide() => {
                    let [low, high] = [0, 1].map(|half| u64::from(words_of(index)[half].to_bits()));
                    f64::from_bits(high << 32 | low)
                }
                Node::Parameter(index) => words_of(index)[0].into(),
                Node::WordParameter(index) => words_of(index)[0].to_bits().into(),
                _ => random(),
            });
        let count = self.values();
        values[..count].copy_from_slice(&outputs[..count]);
        outputs[count]
    }
}
