//! A stock of the points of a box at which a formula is near 0.

use std::array::from_fn;

use super::{Axis, Formula, in_parallel, read};
use crate::vector::Vector;
use crate::{Inputs, Table};

/// The search stops when it has found this many points, or spent this many operators.
const ENOUGH_POINTS: usize = 1 << 20;
const MAX_WORK: usize = 1 << 30;
/// The most cells along an edge of the box, in the survey that tells where to search.
const MAX_CELLS: usize = 96;
/// The places that are evaluated together.
const BATCH: usize = 512;
/// Steps whose multiples fill a cube evenly: the inverse powers of the root of x⁴ = x + 1.
const EVEN_STEPS: [f64; 3] = [0.8191725133961645, 0.6710436067037893, 0.5497004779019703];

/// A formula over the unit cube.
struct Field {
    formula: Formula,
    axes: [Axis; 3],
}

impl Field {
    fn values(&self, places: &[Vector]) -> Vec<f64> {
        if places.is_empty() {
            return Vec::new();
        }
        let [x, y, z] = from_fn(|axis| {
            let Axis { start, span, .. } = self.axes[axis];
            Vec::from_iter(places.iter().map(|place| start + span * place.0[axis]))
        });
        self.formula.evaluate(&[&x, &y, &z])
    }

    /// The first corners, counted in cells, of those cells in which the formula may come within `thickness` of 0.
    fn survey(&self, cells: usize, thickness: f64) -> Vec<Vector> {
        let side = cells + 1;
        let corner =
            |x: usize, row: usize| Vector([x, row % side, row / side].map(|count| count as f64));
        let values = in_parallel(side * side, |row| {
            self.values(&Vec::from_iter(
                (0..side).map(|x| corner(x, row) * (cells as f64).recip()),
            ))
        });
        let may_hold = |first: usize| {
            let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
            for row in [0, 1, side, side + 1] {
                for value in &values[first + row * side..][..2] {
                    (low, high) = (low.min(*value), high.max(*value));
                }
            }
            // Between its corners a cell's values may go further.
            let reach = thickness + 0.5 * (high - low);
            low <= reach && high >= -reach
        };
        in_parallel(cells * cells, |line| {
            let row = line / cells * side + line % cells;
            Vec::from_iter(
                (0..cells)
                    .filter(|x| may_hold(row * side + x))
                    .map(|x| corner(x, row)),
            )
        })
    }

    /// Those of the places that are near the surface, each with the surface's normal, or 0 where there is none.
    fn hits(&self, places: &[Vector], thickness: f64) -> Vec<[[f32; 3]; 2]> {
        let tried = places.iter().copied().zip(self.values(places));
        let (places, values): (Vec<_>, Vec<_>) =
            tried.filter(|(_, value)| value.abs() <= thickness).unzip();
        let beside: [_; 3] = from_fn(|axis| {
            let nudge = Vector(from_fn(|other| if other == axis { 1e-7 } else { 0.0 }));
            self.values(&Vec::from_iter(places.iter().map(|place| *place + nudge)))
        });
        Vec::from_iter(places.iter().enumerate().map(|(index, place)| {
            let normal = Vector(from_fn(|axis| beside[axis][index] - values[index])).unit();
            [
                place.numbers(),
                if normal.length().is_finite() {
                    normal.numbers()
                } else {
                    [0.0; 3]
                },
            ]
        }))
    }
}

/// The number of points, the chance that a step finds one, and each point's place and normal in the unit cube.
pub fn points(inputs: &Inputs) -> Table {
    let variables = ["x", "y", "z"];
    let field = Field {
        formula: read(
            inputs,
            "formula",
            &variables,
            "x * x + 2 * y * y + 3 * z * z - 4",
        )?,
        axes: variables.map(|name| Axis::of(inputs, name)),
    };
    let thickness = inputs.number("thickness").max(1e-8);
    // Making a place costs about as much as 40 operators.
    let most_tries = MAX_WORK / (field.formula.cost() + 40);
    let cells = MAX_CELLS.min((most_tries as f64 / 4.0).cbrt() as usize);
    let corners = field.survey(cells, thickness);

    // Each round tries one place in every cell, so that all are searched alike.
    let batches = Vec::from_iter(corners.chunks(BATCH));
    let rounds_at_once = ((1 << 18) / corners.len().max(1)).max(1);
    let mut stock = Vec::new();
    let mut rounds = 0;
    while !corners.is_empty()
        && stock.len() < ENOUGH_POINTS
        && rounds * corners.len() + 3 * stock.len() < most_tries
    {
        let mut found = in_parallel(rounds_at_once * batches.len(), |job| {
            let round = (rounds + job / batches.len()) as f64;
            let place = |corner: &Vector| {
                // Each cell starts elsewhere in the sequence, or the points would form a lattice.
                let count = round
                    + corner.dot(*corner) * 7.0
                    + corner.dot(Vector([131.0, 1031.0, 10007.0]));
                let offset = EVEN_STEPS.map(|step| count * step - (count * step) as i64 as f64);
                (*corner + Vector(offset)) * (cells as f64).recip()
            };
            field.hits(
                &Vec::from_iter(batches[job % batches.len()].iter().map(place)),
                thickness,
            )
        });
        if 2 + 6 * (stock.len() + found.len()) > crate::MAX_NUMBERS {
            break;
        }
        stock.append(&mut found);
        rounds += rounds_at_once;
    }
    let share = stock.len() as f64 / (rounds.max(1) as f64 * cells.pow(3) as f64);
    let chance = 1.0 - (1.0 - share).powi(inputs.whole("max_iter").max(1));
    Ok([
        &[stock.len() as f32, chance as f32],
        stock.as_flattened().as_flattened(),
    ]
    .concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stock(formula: &str) -> Vec<f32> {
        let corners = [
            ("xmin", -1.0),
            ("xmax", 1.0),
            ("ymin", -1.0),
            ("ymax", 1.0),
            ("zmin", -1.0),
            ("zmax", 1.0),
        ];
        let numbers = [&corners[..], &[("thickness", 0.1), ("max_iter", 2.0)]].concat();
        points(&Inputs::of(&numbers).with("formula", formula)).unwrap()
    }

    #[test]
    fn a_slab_is_found_as_often_as_its_volume_says() {
        let numbers = stock("x");
        assert!((numbers[1] - 0.19).abs() < 1e-3);
        assert!(
            numbers[2..]
                .chunks(6)
                .all(|point| (point[0] - 0.5).abs() < 0.0501 && point[3] == 1.0)
        );
    }

    #[test]
    fn a_formula_that_is_never_near_0_gives_no_points() {
        assert_eq!(stock("x + 5"), [0.0, 0.0]);
    }
}
