use std::sync::Arc;
use std::time::Duration;

use flamewright_auto::{BackendKind, DeviceId};
use flamewright_engine::Cells;
use flamewright_engine::backend::{Probe, Probed};
use flamewright_engine::exposure::Exposure;
use flamewright_engine::tone::ToneMap;
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Counts, DeviceInfo, Error, Image};
use flamewright_flame::Flame;
use flamewright_output::devices::Machine;

use super::*;
use crate::testing::{small_flame, until};

const GPU: DeviceId = DeviceId {
    backend: BackendKind::Cuda,
    index: 0,
};

/// A machine with the CPU, and a GPU that fails by an error or a panic as soon as it iterates.
struct FailingMachine {
    panics: bool,
}

struct LostGpu(DeviceInfo, bool);

impl Machine for FailingMachine {
    fn list(&self) -> Vec<(DeviceId, DeviceInfo)> {
        [GPU, DeviceId::CPU]
            .map(|device| (device, BackendKind::Cpu.devices().unwrap().remove(0)))
            .into()
    }

    fn open(&self, device: DeviceId) -> Result<Box<dyn Backend>, Error> {
        let cpu = BackendKind::Cpu.open(0)?;
        Ok(if device == GPU {
            Box::new(LostGpu(cpu.device().clone(), self.panics))
        } else {
            cpu
        })
    }
}

impl LostGpu {
    fn lost<T>(&self) -> Result<T, Error> {
        assert!(!self.1, "the device was lost");
        Err(Error::Device("the device was lost".into()))
    }
}

impl Backend for LostGpu {
    fn steering(&self) -> Option<&flamewright_engine::steer::Report> {
        None
    }

    fn device(&self) -> &DeviceInfo {
        &self.0
    }
    fn start(&mut self, _: Arc<Work>, _: &Exposure, _: u64) -> Result<(), Error> {
        Ok(())
    }
    fn iterate(&mut self, _: Duration) -> Result<Counts, Error> {
        self.lost()
    }
    fn expose(&mut self, _: &Exposure) -> Result<(), Error> {
        self.lost()
    }
    fn carry_on(&mut self, _: Arc<Work>, _: u64) -> Result<(), Error> {
        self.lost()
    }
    fn needs(&self, _: &Work, _: &Exposure) -> Option<u64> {
        Some(0)
    }
    fn tone(&mut self, _: &ToneMap, _: usize, _: &mut Image) -> Result<(), Error> {
        self.lost()
    }
    fn read_cells(&mut self, _: std::ops::Range<usize>, _: &mut Cells) -> Result<(), Error> {
        self.lost()
    }
    fn write_cells(&mut self, _: usize, _: &Cells) -> Result<(), Error> {
        self.lost()
    }
    fn cells(&self) -> usize {
        0
    }
    fn probe(&mut self, _: &Work, _: u64, _: u32, _: &[Probe]) -> Result<Vec<Probed>, Error> {
        self.lost()
    }
}

fn preview(panics: bool) -> Preview {
    Preview::new(
        Arc::new(FailingMachine { panics }),
        &(Arc::new(|| ()) as Wake),
    )
}

fn settle(
    preview: &mut Preview,
    flame: &Flame,
    device: Option<DeviceId>,
) -> (PreviewStatus, Option<Image>) {
    preview.request(Some(PreviewRequest {
        flame: Arc::new(flame.clone()),
        size: flame.size,
        device,
        moving: false,
        brightness_of: None,
    }));
    let status = until(|| Some(preview.status()).filter(|status| status.settled));
    (status, preview.take_image().map(|shown| shown.image))
}

#[test]
fn a_change_of_look_keeps_every_sample_and_gives_the_picture_of_a_fresh_render() {
    let (mut preview, mut flame) = (preview(false), small_flame());
    let (first, mut shown) = settle(&mut preview, &flame, Some(DeviceId::CPU));
    assert_eq!([first.counts.iterations, first.target], [64 * 36 * 100; 2]);
    let changes: [fn(&mut Flame); 4] = [
        |flame| flame.tone.brightness = 9.0,
        |flame| flame.tone.background = [0.2, 0.0, 0.3],
        |flame| flame.filter = 3.0,
        |flame| flame.estimator.radius = 20.0,
    ];
    for change in changes {
        change(&mut flame);
        let (status, image) = settle(&mut preview, &flame, Some(DeviceId::CPU));
        assert_eq!((status.starts, status.counts), (first.starts, first.counts));
        assert!(std::mem::replace(&mut shown, image) != shown);
    }
    assert!(shown == settle(&mut self::preview(false), &flame, Some(DeviceId::CPU)).1);

    flame.center[0] += 0.1;
    assert!(settle(&mut preview, &flame, Some(DeviceId::CPU)).0.starts > first.starts);
}

#[test]
fn a_slow_device_keeps_to_coarse_images_while_a_gesture_lasts() {
    let mut preview = preview(false);
    let mut flame = small_flame();
    flame.quality = 1.0;
    let request = PreviewRequest {
        flame: Arc::new(flame),
        size: [1920, 1080],
        device: Some(DeviceId::CPU),
        moving: true,
        brightness_of: None,
    };
    preview.request(Some(request.clone()));
    let shown = until(|| preview.take_image());
    assert!(shown.coarse && shown.image.size()[0] <= 960 && shown.latency.is_some());
    preview.request(Some(PreviewRequest {
        moving: false,
        brightness_of: None,
        ..request
    }));
    until(|| preview.status().settled.then_some(()));
    assert_eq!(preview.take_image().unwrap().image.size(), [1920, 1080]);
}

#[test]
fn a_lost_device_is_replaced_with_a_notice() {
    for (panics, wanted) in [(false, None), (true, Some(GPU))] {
        let mut preview = preview(panics);
        let (status, image) = settle(&mut preview, &small_flame(), wanted);
        assert!(
            status.device.unwrap().0 == DeviceId::CPU && status.error.is_none() && image.is_some()
        );
        let notices = preview.take_notices();
        assert!(
            notices.len() == 1 && notices[0].starts_with("cuda failed, so cpu takes over"),
            "{notices:?}"
        );
    }
}

#[test]
fn a_flame_that_cannot_render_says_why_until_it_is_mended() {
    let (mut preview, valid) = (preview(false), small_flame());
    let mut broken = valid.clone();
    crate::layer::EditedLayer::default()
        .of_mut(&mut broken)
        .xforms
        .iter_mut()
        .for_each(|xform| xform.weight = 0.0);
    for _ in 0..2 {
        assert!(
            settle(&mut preview, &broken, Some(DeviceId::CPU))
                .0
                .error
                .unwrap()
                .contains("weights are zero")
        );
        assert_eq!(
            settle(&mut preview, &valid, Some(DeviceId::CPU)).0.error,
            None
        );
    }
}
