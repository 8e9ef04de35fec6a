//! A film's sound: measuring it for the tracks that follow it, and putting it into a video.

use std::ffi::OsString;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Arc;

use flamewright_flame::Flame;
use flamewright_flame::track::Loudness;

use super::codec::Rate;
use super::ffmpeg::{Ffmpeg, url};

/// The extensions of the sounds that can be read.
pub const EXTENSIONS: [&str; 9] = [
    "wav", "flac", "mp3", "ogg", "opus", "m4a", "aac", "aiff", "mka",
];
/// A stranger's flame names its sound, so ffmpeg must not take that for a playlist and open what it lists.
const ONLY_SOUNDS: &str =
    "-protocol_whitelist file -format_whitelist wav,flac,mp3,ogg,mov,aac,aiff,matroska";
const SAMPLE_RATE: usize = 48_000;
const SAMPLES_PER_LEVEL: usize = SAMPLE_RATE / Loudness::RATE as usize;
const LONGEST_SECONDS: usize = 3600;
/// A band that never reaches this share of full scale is not amplified to the highest level.
const QUIETEST_PEAK: f64 = 1e-3;
/// All that can be heard, in hertz.
pub const WHOLE_BAND: [f64; 2] = [20.0, 20_000.0];

/// The loudness of some bands of one sound.
pub struct MeasuredSound {
    file: PathBuf,
    bands: Vec<([f64; 2], Arc<[u8]>)>,
}

impl MeasuredSound {
    /// Measures a band, and those that the tracks of some flames follow.
    pub fn new<'a>(
        file: &Path,
        band: [f64; 2],
        flames: impl Iterator<Item = &'a Flame>,
    ) -> Result<Self, String> {
        let failed = |reason| format!("cannot read the sound {}: {reason}", file.display());
        let mut measured = Self {
            file: std::path::absolute(file).map_err(|error| failed(error.to_string()))?,
            bands: Vec::new(),
        };
        for band in [band]
            .into_iter()
            .chain(flames.flat_map(loudnesses).map(|loudness| loudness.band))
        {
            if measured.levels(band).is_none() {
                measured
                    .bands
                    .push((band, levels(file, band).map_err(failed)?));
            }
        }
        Ok(measured)
    }

    pub fn levels(&self, band: [f64; 2]) -> Option<Arc<[u8]>> {
        let found = self.bands.iter().find(|(own, _)| *own == band);
        found.map(|(_, levels)| levels.clone())
    }

    pub fn seconds(&self) -> f64 {
        self.bands[0].1.len() as f64 / f64::from(Loudness::RATE)
    }

    /// Makes this the flame's sound, which its tracks follow.
    pub fn give_to(&self, flame: &mut Flame) {
        flame.film.set_sound(Some(self.file.clone()));
        flame.edit_loudnesses(|loudness| {
            if let Some(loudness) = loudness {
                loudness.levels = self.levels(loudness.band).unwrap_or_default();
            }
        });
    }
}

fn loudnesses(flame: &Flame) -> impl Iterator<Item = &Loudness> {
    flame
        .all_tracks()
        .filter_map(|(_, track)| track.loudness.as_ref())
}

/// Gives the flames of a film another sound. Without one, it measures their own if a track still lacks its levels.
pub fn prepare(flames: &mut [Flame], other: Option<&Path>) -> Result<(), String> {
    let unmeasured = flames
        .iter()
        .flat_map(loudnesses)
        .find(|loudness| loudness.levels.is_empty());
    let file = match other {
        Some(file) => file,
        None if unmeasured.is_none() => return Ok(()),
        None => (flames[0]
            .film
            .sound_file()
            .map_err(|error| error.to_string())?)
        .ok_or("a track follows the film's sound, but the film has none")?,
    };
    let measured = MeasuredSound::new(
        file,
        unmeasured.map_or(WHOLE_BAND, |own| own.band),
        flames.iter(),
    )?;
    flames.iter_mut().for_each(|flame| measured.give_to(flame));
    Ok(())
}

fn input_arguments(file: &Path) -> impl Iterator<Item = OsString> {
    let options = ONLY_SOUNDS.split(' ').chain(["-i"]);
    options.map(OsString::from).chain([url(file)])
}

/// The root mean square of a band, as a share of its greatest.
fn levels(file: &Path, [low, high]: [f64; 2]) -> Result<Arc<[u8]>, String> {
    if !file
        .metadata()
        .map_err(|error| error.to_string())?
        .is_file()
    {
        return Err("it is not a file".into());
    }
    // Two filters at each edge make the band fall off by 24 dB an octave.
    let edges = format!("highpass=f={low}:precision=f64,lowpass=f={high}:precision=f64");
    let output =
        format!("-map 0:a:0 -af aresample={SAMPLE_RATE},{edges},{edges} -ac 1 -f f32le pipe:1");
    let mut ffmpeg = Ffmpeg::start(
        |command| {
            command.args(input_arguments(file)).args(output.split(' '));
            command.stdin(Stdio::null()).stdout(Stdio::piped());
        },
        "that needs ffmpeg, which is not on the PATH",
    )?;
    let mut samples = BufReader::new(ffmpeg.process.stdout.take().ok_or("ffmpeg has no output")?);
    let (mut block, mut powers) = ([0; 4 * SAMPLES_PER_LEVEL], Vec::new());
    while samples.read_exact(&mut block).is_ok() {
        if powers.len() == LONGEST_SECONDS * Loudness::RATE as usize {
            return Err(format!(
                "it is longer than the limit of {} minutes",
                LONGEST_SECONDS / 60
            ));
        }
        let squares = block
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| f64::from(f32::from_le_bytes(bytes)).powi(2));
        powers.push(squares.sum::<f64>() / SAMPLES_PER_LEVEL as f64);
    }
    ffmpeg.wait()?;
    if powers.is_empty() {
        return Err("it is empty".into());
    }
    // Each level stands for the time at which its block starts, so it is the mean of that block and the one before.
    let amplitudes =
        || (0..powers.len()).map(|at| powers[at].midpoint(powers[at.saturating_sub(1)]).sqrt());
    let peak = amplitudes().fold(QUIETEST_PEAK, f64::max);
    Ok(amplitudes()
        .map(|amplitude| (255.0 * amplitude / peak).round() as u8)
        .collect())
}

/// The sound of a video. The sound starts at the film's frame 0.
#[derive(Debug, Clone, Copy)]
pub struct Soundtrack<'a> {
    pub file: &'a Path,
    /// The number of the video's first frame.
    pub first_frame: i64,
}

impl Soundtrack<'_> {
    /// ffmpeg's arguments for a second input, which is cut or filled with silence to the length of the frames.
    pub(super) fn arguments(self, encoder: &str, rate: Rate, frames: usize) -> Vec<OsString> {
        let (start, seconds) = (self.first_frame as f64 / rate.0, frames as f64 / rate.0);
        let (skipped, delay) = (start.max(0.0), (-1000.0 * start).max(0.0));
        let options = format!(
            "-map 0:v -map 1:a:0 -map_metadata -1 -map_chapters -1 -c:a {encoder} -af aresample={SAMPLE_RATE},\
             atrim=start={skipped:.6},asetpts=N/SR/TB,adelay={delay:.3}:all=1,apad,atrim=duration={seconds:.6}"
        );
        input_arguments(self.file)
            .chain(options.split(' ').map(OsString::from))
            .collect()
    }
}
