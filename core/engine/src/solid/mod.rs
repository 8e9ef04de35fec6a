//! Solid rendering. The histogram keeps the nearest sample of each cell, and the host lights those as a surface.

mod lighting;
mod occlusion;
mod shadows;
mod space;
mod surface;

use std::sync::Arc;

use flamewright_flame::Flame;
use rayon::prelude::*;

use self::shadows::ShadowMap;
use self::space::{Camera, Vector};
use self::surface::Relief;
pub use self::surface::Surface;
use crate::exposure::{Exposure, Taps};
use crate::square_filter::SquareFilter;
use crate::work::Work;
use crate::{Backend, Cells, Error};

/// All that is needed to light a solid's histogram.
#[derive(Debug, Clone)]
pub struct Shading {
    flame: Arc<Flame>,
    camera: Camera,
    /// What a byte of red, of green and of blue stands for.
    color_per_byte: Vector,
    /// The diagonal of the whole picture in cells, which the radii of occlusion and shadows go by.
    diagonal: f64,
    /// The cells before the first that JWildfire's histogram would have, along each axis.
    margin: f64,
    /// The row of the whole picture's histogram at which that of a strip begins.
    pub(crate) first_row: u32,
    /// What each light sees, if it casts shadows. The list is empty if the flame has none.
    pub(crate) shadow_maps: Arc<Vec<Option<ShadowMap>>>,
}

impl Shading {
    /// There is none unless the flame is a solid.
    pub(crate) fn new(flame: &Flame, work: &Work) -> Option<Self> {
        let (quantization, border) = (&work.quantization, flame.kernel_border());
        let camera = Camera::new(flame, &work.grid, quantization.depths?);
        let [width, height] = flame
            .size
            .map(|side| f64::from(side * flame.supersample + 2 * border));
        let per_byte = quantization.color_range * flame.dialect.rules().palette_level / 255.0;
        Some(Self {
            flame: Arc::new(flame.clone()),
            camera,
            color_per_byte: flame
                .tone
                .grade
                .balance
                .map(|balance| balance.max(0.0) * per_byte),
            diagonal: width.hypot(height),
            margin: f64::from(work.grid.gutter) - f64::from(border),
            first_row: 0,
            shadow_maps: Arc::default(),
        })
    }

    /// How many cells away a cell can change another's light.
    pub(crate) fn reach(&self) -> u32 {
        1 + self.occlusion_reach().max(self.shadow_blur())
    }

    pub(crate) fn cast_shadows(&mut self, backend: &mut dyn Backend) -> Result<(), Error> {
        self.shadow_maps = Arc::new(shadows::maps(&self.flame, backend)?);
        Ok(())
    }

    /// Lights all the cells of a histogram, and filters them into the exposure's pixels.
    pub fn expose(&self, exposure: &Exposure, cells: &Cells, pixels: &mut [[f32; 4]]) {
        let relief = Relief::new(
            cells,
            exposure.grid.width as usize,
            &self.camera,
            self.first_row,
        );
        let (occlusion, visibilities) = (self.occlusion(&relief), self.visibilities(&relief));
        let lights = self.lit(&relief, &occlusion, &visibilities);
        let filter = exposure.filter();
        let square = match &filter.taps {
            Taps::Square(square) => square.clone(),
            Taps::Separable(taps) => SquareFilter::outer_product(taps),
        };
        let [first_tap, stride] = [filter.first_tap, filter.stride].map(|cells| cells as usize);
        pixels
            .par_chunks_mut(filter.size[0] as usize)
            .enumerate()
            .for_each(|(row, pixels)| {
                let first = (first_tap + row * stride) * relief.width + first_tap;
                let blend = [exposure.keep, exposure.share];
                square.expose_row(&lights[first..], relief.width, stride, blend, pixels);
            });
    }
}
