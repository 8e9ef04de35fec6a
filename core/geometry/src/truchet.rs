//! Christopher Carlson's multi-scale Truchet patterns, as a square image of greys from 0 to 1, row by row.

use std::collections::VecDeque;

use crate::Inputs;
use crate::random::Java;

/// Pixels along a side. The first tile is 1024 wide, and its wings reach beyond it.
const SIDE: usize = 1706;

#[derive(Clone, Copy)]
struct Tile {
    centre: [f64; 2],
    half: f64,
    /// Black and white change places at each halving.
    is_inverted: bool,
    motif: u8,
    /// The index of the first of its four quarters, if it has been divided.
    quarters: Option<usize>,
}

pub fn image(inputs: &Inputs) -> Vec<f32> {
    let mut random = Java::new(inputs.whole("seed"));
    let mut tiles = vec![Tile::new([0.5 * SIDE as f64; 2], 512.0, false, &mut random)];
    for _ in 0..=inputs.whole("complexity").clamp(1, 100) {
        let point = [(); 2].map(|()| 1024.0 * random.uniform());
        if let Some(index) = tiles
            .iter()
            .position(|tile| tile.quarters.is_none() && tile.contains(point))
        {
            let Tile {
                centre: [x, y],
                half,
                is_inverted,
                ..
            } = tiles[index];
            tiles[index].quarters = Some(tiles.len());
            for [right, down] in [[0.5, -0.5], [-0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]] {
                tiles.push(Tile::new(
                    [x + right * half, y + down * half],
                    0.5 * half,
                    !is_inverted,
                    &mut random,
                ));
            }
        }
    }
    let mut image = vec![0.0; SIDE * SIDE];
    // Smaller tiles lie on top of larger ones, and all on the first.
    let mut waiting = VecDeque::from([0]);
    while let Some(index) = waiting.pop_front() {
        waiting.extend(
            tiles[index]
                .quarters
                .into_iter()
                .flat_map(|first| first..first + 4),
        );
        if index == 0 || tiles[index].quarters.is_none() {
            tiles[index].paint(&mut image);
        }
    }
    image
}

impl Tile {
    fn new(centre: [f64; 2], half: f64, is_inverted: bool, random: &mut Java) -> Self {
        Self {
            centre,
            half,
            is_inverted,
            motif: (15.0 * random.uniform()) as u8,
            quarters: None,
        }
    }

    fn contains(&self, point: [f64; 2]) -> bool {
        (0..2).all(|axis| (-self.half..self.half).contains(&(point[axis] - self.centre[axis])))
    }

    fn paint(&self, image: &mut [f32]) {
        let reach = self.half * 5.0 / 3.0 + 1.0;
        let [columns, rows] = self
            .centre
            .map(|centre| (centre - reach) as usize..SIDE.min((centre + reach) as usize + 1));
        let (ground, figure) = if self.is_inverted {
            (1.0, 0.0)
        } else {
            (0.0, 1.0)
        };
        for (row, column) in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
            let [x, y] = [(column, 0), (row, 1)]
                .map(|(pixel, axis)| (pixel as f64 + 0.5 - self.centre[axis]) / self.half);
            // Each layer is given by how far the pixel is outside it, in half sides.
            let (far, near) = (x.abs().max(y.abs()) - 1.0, x.abs().min(y.abs()));
            let layers = [
                (far, ground),
                (far.max(outside_motif(self.motif, x, y)), figure),
                (length(far, near - 1.0) - 2.0 / 3.0, ground),
                (length(far, near) - 1.0 / 3.0, figure),
            ];
            let grey = &mut image[row * SIDE + column];
            for (outside, paint) in layers {
                *grey += (paint - *grey) * (0.5 - outside * self.half).clamp(0.0, 1.0) as f32;
            }
        }
    }
}

fn length(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}

/// Two arcs, a bar, nothing, everything, a cross, one arc, or a T.
fn outside_motif(motif: u8, x: f64, y: f64) -> f64 {
    let arc = |right: f64, down: f64| length(x - right, y - down) - 4.0 / 3.0;
    let third = 1.0 / 3.0;
    match motif {
        0 => arc(-1.0, -1.0).min(arc(1.0, 1.0)),
        1 => arc(1.0, -1.0).min(arc(-1.0, 1.0)),
        2 => y.abs() - third,
        3 => x.abs() - third,
        4 => f64::MAX,
        5 => f64::MIN,
        6 => x.abs().min(y.abs()) - third,
        7 => arc(1.0, -1.0),
        8 => arc(-1.0, 1.0),
        9 => arc(-1.0, -1.0),
        10 => arc(1.0, 1.0),
        11 => y - third,
        12 => -y - third,
        13 => -x - third,
        _ => x - third,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_tile_has_four_dots_a_third_as_wide() {
        let mut image = vec![0.0; SIDE * SIDE];
        Tile {
            centre: [200.0; 2],
            half: 90.0,
            is_inverted: false,
            motif: 4,
            quarters: None,
        }
        .paint(&mut image);
        let area: f32 = image.iter().sum();
        assert!((area / (4.0 * std::f32::consts::PI * 900.0) - 1.0).abs() < 0.01);
    }
}
