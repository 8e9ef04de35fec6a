//! A landscape by the diamond-square method.

use crate::Inputs;
use crate::random::Java;
use crate::vector::Vector;

/// The squares along a side, and then x, height and z of each corner, row by row. Heights run from 0 to 1.
///
/// A square is two triangles, which meet along the diagonal that misses its first corner.
pub fn landscape(inputs: &Inputs) -> Vec<f32> {
    let side = 1 << inputs.whole("Size").clamp(1, 8);
    let heights = heights(
        side,
        inputs.number("roughness"),
        Java::new(inputs.whole("seed")),
    );
    let [low, high] = [f64::min, f64::max]
        .map(|keep| heights.iter().flatten().copied().fold(heights[0][0], keep));
    let place = |index: usize| index as f64 / side as f64 - 0.5;
    let mut grid = square_of(side, |i, j| {
        Vector([place(i), (heights[i][j] - low) / (high - low), place(j)])
    });
    for _ in 0..inputs.whole("subdiv_level").min(2) {
        grid = square_of(2 * (grid.len() - 1), |i, j| {
            (grid[i / 2][j.div_ceil(2)] + grid[i.div_ceil(2)][j / 2]) * 0.5
        });
        // Taubin's smoothing shrinks and swells in turn.
        for _ in 0..inputs.whole("subdiv_smooth_passes").min(24) {
            for strength in ["subdiv_smooth_lambda", "subdiv_smooth_mu"] {
                grid = smoothed(&grid, inputs.number(strength));
            }
        }
    }
    let corners = grid.iter().flatten().flat_map(|corner| corner.numbers());
    [(grid.len() - 1) as f32]
        .into_iter()
        .chain(corners)
        .collect()
}

fn square_of<T>(side: usize, corner: impl Fn(usize, usize) -> T) -> Vec<Vec<T>> {
    (0..=side)
        .map(|i| (0..=side).map(|j| corner(i, j)).collect())
        .collect()
}

/// The mean of those corners that lie at these offsets and within the grid.
fn mean<T: Copy + Default + std::ops::Add<Output = T> + std::ops::Mul<f64, Output = T>>(
    grid: &[Vec<T>],
    [i, j]: [usize; 2],
    offsets: &[[isize; 2]],
) -> T {
    let (mut sum, mut count) = (T::default(), 0.0);
    for &[down, right] in offsets {
        if let Some(&corner) = grid
            .get(i.wrapping_add_signed(down))
            .and_then(|row| row.get(j.wrapping_add_signed(right)))
        {
            (sum, count) = (sum + corner, count + 1.0);
        }
    }
    sum * (1.0 / count)
}

fn heights(side: usize, roughness: f64, mut random: Java) -> Vec<Vec<f64>> {
    let mut noise = || 2.0 * random.uniform() - 1.0;
    let mut heights = square_of(side, |_, _| 0.0);
    for [i, j] in [[0, 0], [0, side], [side, side], [side, 0]] {
        heights[i][j] = noise();
    }
    let mut amplitude = 1.0;
    for half in (0..side.ilog2()).rev().map(|power| 1_usize << power) {
        amplitude *= roughness;
        let h = half.cast_signed();
        let (diagonal, straight) = (
            [[-h, -h], [h, -h], [h, h], [-h, h]],
            [[-h, 0], [0, -h], [h, 0], [0, h]],
        );
        for (odd_coordinates, offsets) in [(2, diagonal), (1, straight)] {
            let lines = || (0..=side).step_by(half);
            for [i, j] in lines().flat_map(|i| lines().map(move |j| [i, j])) {
                if i / half % 2 + j / half % 2 == odd_coordinates {
                    heights[i][j] = mean(&heights, [i, j], &offsets) + amplitude * noise();
                }
            }
        }
    }
    heights
}

fn smoothed(grid: &[Vec<Vector>], strength: f64) -> Vec<Vec<Vector>> {
    let edges = [[-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0]];
    square_of(grid.len() - 1, |i, j| {
        grid[i][j] + (mean(grid, [i, j], &edges) - grid[i][j]) * strength
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn heights_fill_their_range_and_subdivision_doubles_the_side() {
        let table = landscape(&Inputs::of(&[
            ("Size", 3.0),
            ("roughness", 0.5),
            ("seed", 1.0),
            ("subdiv_level", 1.0),
            ("subdiv_smooth_passes", 0.0),
        ]));
        assert_eq!((table[0], table.len()), (16.0, 1 + 3 * 17 * 17));
        let heights = || table.iter().copied().skip(2).step_by(3);
        assert_eq!(
            [
                heights().fold(9.0, f32::min),
                heights().fold(-9.0, f32::max)
            ],
            [0.0, 1.0]
        );
    }
}
