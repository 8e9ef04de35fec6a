//! What a backend is given to run.

use crate::Tape;
use crate::function::Function;

/// A named function from four numbers to four, with one or more paths through it.
///
/// It reads its parameters from a *record*: f32s in groups of four, of which the first holds the bits of the number
/// of the path to take. All records of one routine are equally long.
#[derive(Debug, Clone)]
pub struct Routine {
    pub(crate) name: &'static str,
    pub(crate) paths: Vec<Function>,
}

impl Routine {
    /// The length of a record, in groups of four.
    pub fn record_length(&self) -> usize {
        self.paths.iter().map(|path| (1 + path.host.outputs.len()).div_ceil(4)).max().unwrap_or(1)
    }

    /// Evaluates all that depends on the arguments alone.
    pub fn record(&self, path: usize, arguments: &[f64]) -> Vec<[f32; 4]> {
        let parameters = self.paths[path].host.evaluate(&[], arguments, || unreachable!("a draw is not uniform"));
        let mut record = vec![[0.0; 4]; self.record_length()];
        let numbers = [f32::from_bits(path as u32)].into_iter().chain(parameters.into_iter().map(|value| value as f32));
        record.as_flattened_mut().iter_mut().zip(numbers).for_each(|(slot, number)| *slot = number);
        record
    }

    /// The path that a record selects.
    pub fn path_of(record: &[[f32; 4]]) -> usize {
        record[0][0].to_bits() as usize
    }

    /// Roughly how many instructions a GPU spends on each path.
    pub fn costs(&self) -> Vec<usize> {
        self.paths.iter().map(Function::cost).collect()
    }

    pub fn tapes(&self) -> Vec<Tape> {
        self.paths.iter().map(|path| Tape::new(&path.device)).collect()
    }

    /// What a backend should compute, by the definitions of the operations in f64.
    pub fn evaluate(&self, record: &[[f32; 4]], input: [f64; 4], random: impl FnMut() -> f64) -> [f64; 4] {
        let parameters: Vec<f64> = record.as_flattened().iter().map(|&number| number.into()).collect();
        let outputs = self.paths[Self::path_of(record)].device.evaluate(&input, &parameters, random);
        std::array::from_fn(|index| outputs[index])
    }
}
