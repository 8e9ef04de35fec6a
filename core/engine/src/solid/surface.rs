//! The nearest sample of each cell, and the surface that those make together.

use rayon::prelude::*;

use super::space::{Camera, Vector, add_scaled, cross, dot};
use crate::Cells;
use crate::histogram::pack;

/// The most triangles of neighbours whose normals are added up.
const TRIANGLES: usize = 8;
/// The neighbours of a cell, clockwise on the screen from the one below.
const RING: [[isize; 2]; 8] = [
    [0, 1],
    [1, 1],
    [1, 0],
    [1, -1],
    [0, -1],
    [-1, -1],
    [-1, 0],
    [-1, 1],
];
/// Pairs of those that span a triangle with the cell: the quarters between sides, those between corners, and the eighths.
const PAIRS: [[usize; 2]; 16] = [
    [0, 2],
    [2, 4],
    [4, 6],
    [6, 0],
    [7, 1],
    [1, 3],
    [3, 5],
    [5, 7],
    [0, 1],
    [1, 2],
    [2, 3],
    [3, 4],
    [4, 5],
    [5, 6],
    [6, 7],
    [7, 0],
];

/// A solid's sample as a word, in which the nearer is the larger. From the lowest bit up it has a byte each of red,
/// green, blue, material and place, and then 24 bits of nearness. The place has the sample's x within its cell in the low
/// four bits, and its y in the high ones. An empty cell has 0.
#[derive(Debug, Clone, Copy)]
pub struct Surface(pub u64);

impl Surface {
    #[inline(always)]
    pub fn new(nearness_over_place: u32, bytes: u32) -> Self {
        Self(u64::from(nearness_over_place) << 32 | u64::from(bytes))
    }

    pub fn of_cell(cells: &Cells, index: usize) -> Self {
        Self(pack(cells.get(index).totals).0)
    }

    pub fn nearness(self) -> Option<u32> {
        Some((self.0 >> 40) as u32).filter(|&nearness| nearness > 0)
    }

    /// Where in its cell the sample lies, from 0 to 1 along each axis.
    fn place(self) -> [f64; 2] {
        [32, 36].map(|shift| ((self.0 >> shift & 15) as f64 + 0.5) / 16.0)
    }

    pub fn bytes(self) -> [u8; 4] {
        (self.0 as u32).to_le_bytes()
    }
}

/// A histogram's cells as a surface in space.
pub struct Relief<'a> {
    pub surfaces: Vec<Surface>,
    /// The unit normal in the flame's space, for each cell that has a sample and enough neighbours with one.
    pub normals: Vec<Option<[f32; 3]>>,
    pub width: usize,
    pub first_row: usize,
    camera: &'a Camera,
}

impl<'a> Relief<'a> {
    pub fn new(cells: &Cells, width: usize, camera: &'a Camera, first_row: u32) -> Self {
        let indices = (0..cells.len()).into_par_iter();
        let mut relief = Self {
            surfaces: indices
                .clone()
                .map(|index| Surface::of_cell(cells, index))
                .collect(),
            normals: Vec::new(),
            width,
            first_row: first_row as usize,
            camera,
        };
        relief.normals = indices.map(|index| relief.normal(index)).collect();
        relief
    }

    pub fn height(&self) -> usize {
        self.surfaces.len() / self.width
    }

    /// The cell so many columns and rows from another, if there is one.
    pub fn neighbor(&self, index: usize, [right, down]: [isize; 2]) -> Option<usize> {
        let column = (index % self.width)
            .checked_add_signed(right)
            .filter(|&column| column < self.width)?;
        let row = (index / self.width)
            .checked_add_signed(down)
            .filter(|&row| row < self.height())?;
        Some(row * self.width + column)
    }

    pub fn depth(&self, index: usize) -> Option<f64> {
        Some(self.camera.depth(self.surfaces[index].nearness()?))
    }

    pub fn point(&self, index: usize) -> Option<Vector> {
        let depth = self.depth(index)?;
        let [x, y] = self.surfaces[index].place();
        let (column, row) = (index % self.width, self.first_row + index / self.width);
        Some(
            self.camera
                .point([column as f64 + x, row as f64 + y], depth),
        )
    }

    fn normal(&self, index: usize) -> Option<[f32; 3]> {
        let own = self.point(index)?;
        let edges = RING.map(|offset| {
            Some(add_scaled(
                own,
                -1.0,
                self.point(self.neighbor(index, offset)?)?,
            ))
        });
        let triangles = PAIRS
            .iter()
            .filter_map(|&[a, b]| Some(cross(edges[a]?, edges[b]?)));
        let sum = triangles
            .take(TRIANGLES)
            .fold([0.0; 3], |sum, normal| add_scaled(sum, 1.0, normal));
        let length = dot(sum, sum).sqrt();
        length
            .is_normal()
            .then(|| sum.map(|part| (part / length) as f32))
    }
}
