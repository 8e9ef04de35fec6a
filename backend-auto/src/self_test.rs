//! A short render on a GPU, compared with the CPU's. It finds a driver or a shader compiler that draws wrong pictures.
//!
//! The verdict is remembered for each device, driver and release, so only the first start waits for it.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::catch_unwind;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use flamewright_engine::backend::nth_device;
use flamewright_engine::gpu::Method;
use flamewright_engine::{Backend, Comparison, Error, Image, Render};
use flamewright_flame::Flame;
use serde::Serialize;

use crate::DeviceId;

/// A flame with curved and random variations, a final xform, density estimation and a filter.
const FLAME: &str = r#"<flame size="96 96" scale="34" quality="60" supersample="2" filter="0.7" estimator_radius="3"
    brightness="6" gamma="3">
<xform weight="2" color="0" julian="0.8" julian_power="3" julian_dist="-1" coefs="0.9 0.3 -0.3 0.9 0.2 0.1"/>
<xform weight="1" color="1" swirl="0.4" linear="0.3" coefs="0.5 -0.4 0.4 0.5 0.6 -0.2"/>
<xform weight="1" color="0.5" bubble="0.7" coefs="1.2 0 0.3 0.8 -0.3 0.2" post="1 0 0 1 -0.5 0.3"/>
<finalxform color_speed="0" linear="0.7" sinusoidal="0.4" coefs="1 0 0 1 0 0"/>
<color index="0" rgb="255 90 0"/><color index="1" rgb="40 255 90"/><color index="2" rgb="60 40 255"/>
</flame>"#;
/// A sound device takes a small part of this for one picture, even with a slow shader compiler.
const PATIENCE: Duration = Duration::from_secs(120);

/// The verdicts of this process by their keys. Its lock also keeps two threads from testing at once.
static KNOWN: Mutex<BTreeMap<u64, Verdict>> = Mutex::new(BTreeMap::new());

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Passed,
    WrongPicture,
}

/// Tests a device now, and remembers the verdict. An error is not remembered, because its cause may pass.
pub fn run(device: DeviceId) -> Result<Verdict, Error> {
    verdict(device, |_, _| None)
}

/// The verdict of an earlier test of this device and driver, if there is one.
pub fn remembered(device: DeviceId) -> Option<Verdict> {
    stored(key(device).ok()?)
}

/// Fails unless a device may be chosen automatically. A GPU is tested if it has not been before.
pub fn require(device: DeviceId) -> Result<(), Error> {
    let earlier = |key, known: Option<Verdict>| known.or_else(|| stored(key));
    if device == DeviceId::CPU {
        return Ok(());
    }
    match verdict(device, earlier) {
        Ok(Verdict::Passed) => Ok(()),
        Ok(Verdict::WrongPicture) => Err(Error::Device(WRONG_PICTURE.into())),
        Err(error) => Err(Error::Device(error.to_string())),
    }
}

/// What is said of a device that has failed the test.
pub const WRONG_PICTURE: &str = "it drew a wrong picture in its self-test; update its driver, and see `flamewright devices --report`";

fn verdict(
    device: DeviceId,
    earlier: impl FnOnce(u64, Option<Verdict>) -> Option<Verdict>,
) -> Result<Verdict, Error> {
    let key = key(device)?;
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(verdict) = earlier(key, known.get(&key).copied()) {
        return Ok(verdict);
    }
    // Graphics libraries panic when a device is lost.
    let verdict =
        catch_unwind(|| test(device.backend.open(device.index)?.as_mut(), &FLAME.parse()?))
            .unwrap_or_else(|_| Err(Error::Device("the device stopped without warning".into())))?;
    log::info!("the self-test of {device} says: {verdict}");
    known.insert(key, verdict);
    // Without a folder to write to, each start tests again.
    if let Some(path) = path(key) {
        let _ = std::fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| std::fs::write(path, verdict.to_string()));
    }
    Ok(verdict)
}

/// A hash of all that a verdict depends on. Metal's driver has no version but the system's.
fn key(device: DeviceId) -> Result<u64, Error> {
    let info = nth_device(device.backend.devices()?, device.index)?;
    let versions = (env!("CARGO_PKG_VERSION"), sysinfo::System::kernel_version());
    let mut hasher = DefaultHasher::new();
    (device.to_string(), info.name, info.driver, versions).hash(&mut hasher);
    Ok(hasher.finish())
}

fn path(key: u64) -> Option<PathBuf> {
    let folder = flamewright_flame::own_folders()?
        .cache_dir()
        .join("self-tests");
    Some(folder.join(format!("{key:016x}")))
}

fn stored(key: u64) -> Option<Verdict> {
    std::fs::read_to_string(path(key)?).ok()?.parse().ok()
}

/// Compares what a backend draws of `flame`, by both methods of accumulation, with what the CPU draws of [`FLAME`].
fn test(backend: &mut dyn Backend, flame: &Flame) -> Result<Verdict, Error> {
    let (mut cpu, reference) = (flamewright_cpu::open(0)?, FLAME.parse()?);
    let mut agrees = |method, seed: u64| {
        if let Some(tuning) = backend.tuning() {
            tuning.method = method;
        }
        let own = [draw(backend, flame, seed)?, draw(backend, flame, seed + 1)?];
        let cpus = [
            draw(cpu.as_mut(), &reference, seed + 2)?,
            draw(cpu.as_mut(), &reference, seed + 3)?,
        ];
        let [own, cpus] = [&own, &cpus].map(|pair| pair.each_ref().map(Image::bytes));
        Ok::<_, Error>(Comparison::new(flame.size[0], own, cpus).agrees)
    };
    for method in [Method::Direct, Method::Deferred] {
        // Noise alone can fail a comparison, though hardly two.
        if !agrees(method, 0)? && !agrees(method, 4)? {
            return Ok(Verdict::WrongPicture);
        }
    }
    Ok(Verdict::Passed)
}

fn draw(backend: &mut dyn Backend, flame: &Flame, seed: u64) -> Result<Image, Error> {
    let (mut render, started) = (Render::start(backend, flame, seed)?, Instant::now());
    while !render.is_done() {
        if started.elapsed() > PATIENCE {
            return Err(Error::Device("it does not finish its self-test".into()));
        }
        render.advance(Duration::from_millis(100))?;
    }
    render.picture()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_right_picture_passes_and_small_mistakes_do_not() {
        let mut cpu = flamewright_cpu::open(0).unwrap();
        let mut verdict = |xml: &str| test(cpu.as_mut(), &xml.parse().unwrap()).unwrap();
        assert_eq!(verdict(FLAME), Verdict::Passed);
        for (right, wrong) in [
            (r#"swirl="0.4""#, r#"swirl="0.35""#),
            (r#"brightness="6""#, r#"brightness="7""#),
            (r#"color="0.5""#, r#"color="0.8""#),
            (r#"estimator_radius="3""#, r#"estimator_radius="0""#),
        ] {
            assert_eq!(
                verdict(&FLAME.replace(right, wrong)),
                Verdict::WrongPicture,
                "{wrong}"
            );
        }
    }
}
