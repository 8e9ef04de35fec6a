//! The progressive render of one still on one device.

use std::sync::Arc;
use std::time::Duration;

use flamewright_flame::parameter::Cost;
use flamewright_flame::{Flame, Precision, Tone};

use crate::exposure::Exposure;
use crate::grid::Grid;
use crate::sampling::{SamplingPlan, Settling, Wanted};
use crate::tone::ToneMap;
use crate::work::Work;
use crate::{Backend, Counts, Error, Flaw, Format, Image};

/// What an editor can ask of a render.
#[derive(Clone, Copy, Default)]
pub struct RenderOptions<'a> {
    /// The pixels that filters and estimators may reach after [`Render::restyle`].
    pub margin: u32,
    /// A plan that a [`Trial`](crate::sampling::Trial) of the view has found. Without one, the render finds its own.
    pub plan: Option<SamplingPlan>,
    /// The quality counts the samples in the view, however shallow that is.
    pub fills_view: bool,
    /// Stops the trial of a deep view.
    pub wanted: Option<Wanted<'a>>,
}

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
    settling: Settling,
    /// The counts of the finished passes, or of the earlier repeats of a steered work.
    finished: Counts,
    /// The counts of the work that is under way.
    current: Counts,
    /// The backend's exposure is that of the histogram as it stands.
    exposed: bool,
}

impl<'a> Render<'a> {
    /// Starts a still, or says why this flame cannot be rendered on this device. No samples are taken yet, but a
    /// deep view is tried out first, which can take a second.
    pub fn start(backend: &'a mut dyn Backend, flame: &Flame, seed: u64) -> Result<Self, Error> {
        Self::start_with(backend, flame, seed, RenderOptions::default())
    }

    pub fn start_with(
        backend: &'a mut dyn Backend,
        flame: &Flame,
        seed: u64,
        options: RenderOptions,
    ) -> Result<Self, Error> {
        flame.check()?;
        let grid = Grid::new(flame, options.margin)?;
        let work = Work::on_grid(&[(flame, 1.0)], grid, options.plan.unwrap_or_default())?;
        let work = match options.plan {
            Some(_) => work.within_limit(flame)?,
            None => work.planned(
                flame,
                backend,
                options.fills_view,
                options.wanted.unwrap_or(&|| true),
            )?,
        };
        let (work, flame) = (Arc::new(work), flame.clone());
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
            settling: Settling::default(),
            finished: Counts::default(),
            current: Counts::default(),
            exposed: false,
        })
    }

    /// The iterations and samples so far, in all passes.
    pub fn counts(&self) -> Counts {
        self.finished + self.current
    }

    /// The iterations that the flame's quality asks for. They grow while a steered picture has not settled.
    pub fn target(&self) -> u64 {
        self.work.iterations * (u64::from(self.flame.passes) + self.settling.repeats)
    }

    pub fn plan(&self) -> SamplingPlan {
        self.work.plan
    }

    pub fn precision(&self) -> Precision {
        self.work.arithmetic.precision
    }

    /// If the picture is steered, whether its two halves agree.
    pub fn is_settled(&self) -> Option<bool> {
        self.settling
            .halves(self.backend)
            .map(|halves| halves.agree())
    }

    /// What is wrong with the picture of a deep view, once it is done.
    pub fn flaw(&self) -> Option<Flaw> {
        Flaw::of(&self.flame, self.plan(), self.counts(), self.is_settled())
            .filter(|_| self.is_done())
    }

    /// Why the CPU draws the picture in place of the backend's own device, if it does.
    pub fn fallback_reason(&self) -> Option<&str> {
        self.backend.fallback_reason()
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
        if self.is_done() && self.flame.passes == 1 && self.settling.wants_more(self.backend) {
            self.settling.repeat(self.backend, &self.work, self.seed)?;
            self.finished = self.finished + std::mem::take(&mut self.current);
        }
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

    /// The picture so far, in the default format.
    pub fn picture(&mut self) -> Result<Image, Error> {
        let mut image = Image::new(Format::default());
        self.develop(&mut image)?;
        Ok(image)
    }

    fn pass_is_full(&self) -> bool {
        self.current.iterations >= self.work.iterations
    }

    fn expose(&mut self) -> Result<(), Error> {
        if !self.exposed {
            let iterations = self.current.iterations + self.settling.repeats * self.work.iterations;
            self.exposure
                .normalise(iterations as f64, self.finished_passes + 1);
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
    render.picture()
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
