//! The progressive render of one still on one device.

use std::sync::Arc;
use std::time::Duration;

use flamewright_flame::parameter::Cost;
use flamewright_flame::{Flame, Tone};

use crate::exposure::Exposure;
use crate::grid::Grid;
use crate::tone::ToneMap;
use crate::work::Work;
use crate::{Backend, Counts, Error, Format, Image};

/// A progressive render. Dropping it cancels it: the device works only during its calls.
///
/// The same flame and seed on the same device end in the same pixels, however the work was cut into batches.
pub struct Render<'a> {
    backend: &'a mut dyn Backend,
    flame: Flame,
    work: Arc<Work>,
    exposure: Exposure,
    seed: u64,
    finished_passes: u32,
    /// The counts of the finished passes.
    finished: Counts,
    /// The counts of the pass that is under way.
    current: Counts,
    /// The backend's exposure is that of the histogram as it stands.
    exposed: bool,
}

impl<'a> Render<'a> {
    /// Starts a still, or says why this flame cannot be rendered on this device. No samples are taken yet.
    pub fn start(backend: &'a mut dyn Backend, flame: &Flame, seed: u64) -> Result<Self, Error> {
        Self::start_with_margin(backend, flame, seed, 0)
    }

    /// Starts a still with room for filters and estimators that reach `margin` pixels, for [`Render::restyle`].
    pub fn start_with_margin(
        backend: &'a mut dyn Backend,
        flame: &Flame,
        seed: u64,
        margin: u32,
    ) -> Result<Self, Error> {
        let (work, flame) = (
            Arc::new(Work::with_margin(&[(flame, 1.0)], margin)?),
            flame.clone(),
        );
        let mut exposure = Exposure::new(&flame, &work)?;
        exposure.cast_shadows(backend)?;
        backend.start(work.clone(), &exposure, seed)?;
        Ok(Self {
            backend,
            flame,
            work,
            exposure,
            seed,
            finished_passes: 0,
            finished: Counts::default(),
            current: Counts::default(),
            exposed: false,
        })
    }

    /// The iterations and samples so far, in all passes.
    pub fn counts(&self) -> Counts {
        self.finished + self.current
    }

    /// The iterations that the flame's quality asks for.
    pub fn target(&self) -> u64 {
        self.work.iterations * u64::from(self.flame.passes)
    }

    /// Whether the [target](Self::target) is reached, so that advancing adds nothing.
    pub fn is_done(&self) -> bool {
        self.counts().iterations >= self.target()
    }

    /// Adds a batch of samples that takes about `budget`, or less.
    pub fn advance(&mut self, budget: Duration) -> Result<(), Error> {
        if self.is_done() {
            return Ok(());
        }
        if self.pass_is_full() {
            self.expose()?;
            self.finished_passes += 1;
            self.finished = self.finished + std::mem::take(&mut self.current);
            let seed = nth_seed(self.seed, self.finished_passes.into());
            self.backend
                .start(self.work.clone(), &self.exposure, seed)?;
        }
        self.current = self.backend.iterate(budget)?;
        // A later pass joins the picture only when it is full.
        self.exposed = self.finished_passes > 0 && !self.pass_is_full();
        Ok(())
    }

    /// Advances until the flame's quality is reached.
    pub fn finish(&mut self) -> Result<(), Error> {
        while !self.is_done() {
            self.advance(Duration::from_millis(100))?;
        }
        Ok(())
    }

    /// Changes how the picture is toned, which costs no samples.
    pub fn set_tone(&mut self, tone: Tone) -> Result<(), Error> {
        let mut flame = self.flame.clone();
        flame.tone = tone;
        flame.check()?;
        if self.flame.cost_of_change(&flame) > Cost::Tone {
            self.expose_anew(&flame)?;
        }
        self.flame = flame;
        Ok(())
    }

    fn expose_anew(&mut self, flame: &Flame) -> Result<(), Error> {
        self.exposure = Exposure::new(flame, &self.work)?.with_shadows_of(&self.exposure);
        // A later pass joins the picture only when it is full, and the earlier ones cannot be exposed again.
        self.exposed &= self.finished_passes > 0;
        Ok(())
    }

    /// Goes on with `flame` if the samples so far serve it too, and returns whether they do.
    pub fn restyle(&mut self, flame: &Flame) -> Result<bool, Error> {
        flame.check()?;
        match self.flame.cost_of_change(flame) {
            Cost::Nothing | Cost::Tone => {}
            Cost::Exposure if self.can_expose_again(flame)? => self.expose_anew(flame)?,
            _ => return Ok(false),
        }
        self.flame = flame.clone();
        Ok(true)
    }

    /// The histograms of finished passes are gone, and wider filters need a wider gutter round the picture.
    fn can_expose_again(&self, flame: &Flame) -> Result<bool, Error> {
        Ok(self.finished_passes == 0 && Grid::new(flame, 0)?.gutter <= self.work.grid.gutter)
    }

    /// Fills `image` with the picture so far, at its full brightness. The render can go on afterwards.
    pub fn develop(&mut self, image: &mut Image) -> Result<(), Error> {
        self.expose()?;
        image.resize(self.flame.size)?;
        self.backend
            .tone(&ToneMap::new(&self.flame, image.format())?, 0, image)
    }

    fn pass_is_full(&self) -> bool {
        self.current.iterations >= self.work.iterations
    }

    fn expose(&mut self) -> Result<(), Error> {
        if !self.exposed {
            self.exposure
                .normalise(self.current.iterations as f64, self.finished_passes + 1);
            self.backend.expose(&self.exposure)?;
            self.exposed = true;
        }
        Ok(())
    }
}

/// The seed of a render's `nth` pass. Pass 0 has the render's own seed.
pub fn nth_seed(seed: u64, nth: u64) -> u64 {
    seed ^ nth.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Renders a whole flame as an opaque picture with 8 bits per channel.
pub fn picture(backend: &mut dyn Backend, flame: &Flame, seed: u64) -> Result<Image, Error> {
    let mut render = Render::start(backend, flame, seed)?;
    render.finish()?;
    let mut image = Image::new(Format::default());
    render.develop(&mut image)?;
    Ok(image)
}

/// The flame at another size, with one cell per pixel and one pass, for thumbnails and measurements.
pub fn reframed(flame: &Flame, size: [u32; 2]) -> Flame {
    let mut flame = flame.clone();
    flame.resize(size);
    (flame.supersample, flame.passes) = (1, 1);
    flame.filter = flame.filter.max(0.5);
    flame.scale *= std::mem::take(&mut flame.zoom).exp2();
    flame
}
