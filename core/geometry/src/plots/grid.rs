//! A formula's values on a grid, which `common/plot.wgsl` reads.

use super::{Formula, in_parallel};
use crate::Inputs;

/// The cells along a formula's only variable, and along each of two.
const LINE_CELLS: usize = 1 << 16;
const SQUARE_CELLS: usize = 1 << 10;
/// The most operators spent on a grid. A formula that is very long gets fewer cells.
const MAX_WORK: usize = 1 << 28;
/// The cells beyond each end that interpolation reads.
const MARGIN: usize = 2;

/// The range of a variable.
#[derive(Debug, Clone, Copy, Default)]
pub struct Axis {
    pub start: f64,
    pub span: f64,
    /// The cells cover all numbers, and grow with their distance from the range.
    pub is_endless: bool,
}

impl Axis {
    pub fn of(inputs: &Inputs, variable: &str) -> Self {
        let [first, last] = ["min", "max"].map(|end| inputs.number(&format!("{variable}{end}")));
        Self {
            start: first.min(last),
            span: (last - first).abs(),
            is_endless: false,
        }
    }

    /// The variable at this share of the way across the cells.
    pub fn at(self, share: f64) -> f64 {
        let centred = 2.0 * share - 1.0;
        let stretched = 2.0 * centred / (1.0 - centred.abs());
        self.start + self.span * if self.is_endless { stretched } else { share }
    }

    /// The variable in the middle of each cell. A lone cell needs no margin.
    fn samples(self, cells: usize) -> Vec<f64> {
        let count = if cells == 1 { 1 } else { cells + 2 * MARGIN };
        Vec::from_iter(
            (0..count).map(|cell| self.at((cell as f64 + 0.5 - MARGIN as f64) / cells as f64)),
        )
    }
}

/// Four numbers for each formula, and then the grids. The four are where its grid starts, its cells along an axis,
/// and its strides along the two axes, which are 0 for a variable that does not occur.
pub fn table(formulas: &[Formula], axes: &[Axis]) -> Vec<f32> {
    let mut numbers = vec![0.0; 4 * formulas.len()];
    for (index, formula) in formulas.iter().enumerate() {
        let used = [0, 1].map(|axis| formula.uses(axis));
        let cells = match used {
            [true, true] => SQUARE_CELLS.min((MAX_WORK / formula.cost()).isqrt()),
            _ => LINE_CELLS,
        };
        let [across, down] = [0, 1].map(|axis| {
            let range = axes.get(axis).copied().unwrap_or_default();
            range.samples(if used[axis] { cells } else { 1 })
        });
        let header = [
            numbers.len(),
            cells,
            usize::from(used[0]),
            usize::from(used[1]) * across.len(),
        ];
        numbers[4 * index..][..4].copy_from_slice(&header.map(|number| number as f32));
        numbers.extend(in_parallel(down.len(), |row| {
            let values = formula.evaluate(&[&across, &vec![down[row]; across.len()]]);
            Vec::from_iter(values.into_iter().map(|value| value as f32))
        }));
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_extends_only_along_the_variables_that_occur() {
        let formulas = ["2", "v"].map(|text| Formula::parse(text, &["u", "v"], &[]).unwrap());
        let cells = LINE_CELLS as f32;
        let numbers = table(
            &formulas,
            &[Axis {
                span: cells.into(),
                ..Axis::default()
            }; 2],
        );
        assert_eq!(
            numbers[..12],
            [
                8.0, cells, 0.0, 0.0, 9.0, cells, 0.0, 1.0, 2.0, -1.5, -0.5, 0.5
            ]
        );
        assert_eq!(numbers.len(), 9 + LINE_CELLS + 2 * MARGIN);
    }
}
