//! What the window and the render thread tell each other.

use std::sync::Arc;
use std::time::{Duration, Instant};

use flamewright_auto::DeviceId;
use flamewright_engine::{Counts, Flaw, Image};
use flamewright_flame::{Flame, Precision};

use crate::camera::Framing;

/// What should be on screen.
#[derive(Debug, Clone)]
pub struct PreviewRequest {
    pub flame: Arc<Flame>,
    /// The picture's size on screen, in pixels. It has the flame's proportions.
    pub size: [u32; 2],
    /// The device that the user has chosen. `None` means the best one.
    pub device: Option<DeviceId>,
    /// Whether a gesture is under way, during which a slow device should keep to coarse images.
    pub moving: bool,
    /// The flame before a zoom. The render thread finds the brightness at which the new view is as light as that one's.
    pub brightness_of: Option<Arc<Flame>>,
}

impl PreviewRequest {
    pub(super) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.flame, &other.flame)
            && (self.size, self.device, self.moving) == (other.size, other.device, other.moving)
            && self.brightness_of.is_some() == other.brightness_of.is_some()
    }

    pub(super) fn pixel_count(&self) -> f64 {
        f64::from(self.size[0]) * f64::from(self.size[1])
    }

    /// The flame to render, with each side `coarseness` times shorter than on screen.
    pub(super) fn flame_at(&self, coarseness: u32, gpu: bool) -> Flame {
        let mut flame = Flame::clone(&self.flame);
        flame.resize(self.size.map(|side| side.div_ceil(coarseness)));
        flame.supersample = if gpu && flame.filter >= 0.5 {
            flame.supersample.min(2)
        } else {
            1
        };
        flame.passes = 1;
        flame.estimator.radius /= f64::from(coarseness);
        flame.estimator.minimum /= f64::from(coarseness);
        flame
    }
}

/// One image of a render that may still be converging.
#[derive(Debug)]
pub struct PreviewImage {
    pub image: Image,
    /// The flame of the request that the image shows.
    pub flame: Arc<Flame>,
    /// Whether the image has fewer pixels than were requested.
    pub coarse: bool,
    /// The time from the request to this image, if it is the first image for that request.
    pub latency: Option<Duration>,
}

/// How far the render has come.
#[derive(Debug, Clone, Default)]
pub struct PreviewStatus {
    /// The device in use, and its name.
    pub device: Option<(DeviceId, String)>,
    pub counts: Counts,
    /// The number of iterations at which the render is done.
    pub target: u64,
    /// The quality that the render has when it is done.
    pub quality: f64,
    pub iterations_per_second: f64,
    /// The number of renders started so far. An edit that keeps the samples starts none.
    pub starts: u64,
    /// Whether the last request has been rendered to its end, or has failed.
    pub settled: bool,
    /// Why the flame cannot be rendered.
    pub error: Option<String>,
    pub precision: Precision,
    /// If the picture is steered, whether its two halves agree.
    pub halves_agree: Option<bool>,
    pub flaw: Option<Flaw>,
    /// The pixels per unit at which the whole flame would show.
    pub whole_scale: Option<f64>,
    /// The answer to the last request that had [`PreviewRequest::brightness_of`]: its framing, and the brightness for that.
    pub held_brightness: Option<(Framing, f64)>,
}

impl PreviewStatus {
    /// How many times larger the flame is drawn than if all of it showed.
    pub fn magnification(&self, flame: &Flame) -> Option<f64> {
        Some(flame.pixels_per_unit() / self.whole_scale?)
    }
}

#[derive(Default)]
pub(super) struct State {
    /// The request that the thread has yet to take, and when it was made. `Some(None)` stops rendering.
    pub request: Option<Option<(PreviewRequest, Instant)>>,
    pub image: Option<PreviewImage>,
    pub status: PreviewStatus,
    pub notices: Vec<String>,
}
