//! Whether two renderers draw the same picture, as far as sampling noise lets one tell.
//!
//! Each renders twice, with different seeds. If both draw from one distribution, the four pictures are
//! interchangeable, and a block differs between renderers by as much, on average, as within one. Any other case makes
//! the first larger: the excess is half the energy distance between the two distributions.

use serde::Serialize;

/// Block sides, each with the excess that it tolerates as a share of the noise. Single pixels show filters and
/// shifts. Large blocks show shape and colour, but share their noise through long trajectories, so they get more room.
const SCALES: [(usize, f64); 2] = [(1, 0.05), (8, 0.3)];
/// The difference, in levels of 255, that rounding may cause where there is next to no noise.
const SLACK: f64 = 0.1;
/// By how many standard errors the excess must pass what is tolerated.
const CERTAINTY: f64 = 3.0;

/// The comparison at one block size. Differences are mean absolute ones, in levels of 255.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Scale {
    pub block: usize,
    /// The difference between the two renderers.
    pub difference: f64,
    /// The difference between the two pictures of one renderer, averaged over both renderers.
    pub noise: f64,
    /// The largest difference that passes.
    pub limit: f64,
}

#[derive(Debug, Clone, Serialize)]
pub struct Comparison {
    pub agrees: bool,
    pub scales: Vec<Scale>,
}

impl Comparison {
    /// Compares two pairs of RGBA pictures with 8 bits a channel, all of one size.
    pub fn new(width: u32, first: [&[u8]; 2], second: [&[u8]; 2]) -> Self {
        let scale = |(block, share): (usize, f64)| {
            let [a1, a2, b1, b2] = [first[0], first[1], second[0], second[1]]
                .map(|p| blocks(p, width as usize, block));
            let distance = |a: &[f64; 3], b: &[f64; 3]| {
                a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum::<f64>() / 3.0
            };
            let (mut difference, mut noise, mut excess_squared) = (0.0, 0.0, 0.0);
            let count = a1.len() as f64;
            for (((a1, a2), b1), b2) in a1.iter().zip(&a2).zip(&b1).zip(&b2) {
                let between =
                    (distance(a1, b1) + distance(a1, b2) + distance(a2, b1) + distance(a2, b2))
                        / 4.0;
                let within = (distance(a1, a2) + distance(b1, b2)) / 2.0;
                difference += between / count;
                noise += within / count;
                excess_squared += (between - within).powi(2) / count;
            }
            let standard_error =
                ((excess_squared - (difference - noise).powi(2)).max(0.0) / count).sqrt();
            Scale {
                block,
                difference,
                noise,
                limit: noise * (1.0 + share) + SLACK + CERTAINTY * standard_error,
            }
        };
        let scales = SCALES.map(scale).to_vec();
        Self {
            agrees: scales.iter().all(|scale| scale.difference <= scale.limit),
            scales,
        }
    }
}

/// The mean colour of each block. Those at the right and bottom edges may be smaller.
fn blocks(picture: &[u8], width: usize, side: usize) -> Vec<[f64; 3]> {
    let columns = width.div_ceil(side);
    let mut sums = vec![[0.0; 4]; columns * (picture.len() / 4 / width).div_ceil(side)];
    for (index, &[r, g, b, _]) in picture.as_chunks().0.iter().enumerate() {
        let sum = &mut sums[index / width / side * columns + index % width / side];
        sum.iter_mut()
            .zip([r, g, b, 1])
            .for_each(|(sum, channel)| *sum += f64::from(channel));
    }
    sums.into_iter()
        .map(|[r, g, b, count]| [r / count, g / count, b / count])
        .collect()
}
