//! The options of a film that dives into a flame.

use std::str::FromStr;

use anyhow::{Result, ensure};
use flamewright_editor::camera;
use flamewright_flame::{Dive, Film, Flame};
use flamewright_output::film::Rate;

const DEFAULT_MAGNIFICATION: f64 = 1000.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ZoomTarget {
    /// From the whole flame to the view that it was saved with.
    SavedView,
    /// From the saved view to a point, by a magnification.
    Point([f64; 2], f64),
}

impl FromStr for ZoomTarget {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("view") {
            return Ok(Self::SavedView);
        }
        let number = |part: &str| {
            part.trim()
                .parse()
                .ok()
                .filter(|number: &f64| number.is_finite())
        };
        match text
            .split(',')
            .map(number)
            .collect::<Option<Vec<_>>>()
            .as_deref()
        {
            Some(&[x, y]) => Ok(Self::Point([x, y], DEFAULT_MAGNIFICATION)),
            Some(&[x, y, times]) if times > 1.0 => Ok(Self::Point([x, y], times)),
            _ => {
                Err("it must be `view`, or a point and a magnification above 1, as in 0.7,-0.4,1e6")
            }
        }
    }
}

impl ZoomTarget {
    /// Without a number of frames, the magnification doubles each second.
    pub fn film(self, mut flame: Flame, frames: Option<u32>, rate: Rate) -> Result<Film> {
        let mut dive = match self {
            Self::Point(center, magnification) => Dive::new(center, magnification, rate.0),
            Self::SavedView => {
                let deep = flame.clone();
                camera::fit_without_zoom(&mut flame)?;
                Dive::between(&flame, &deep, rate.0)
            }
        };
        ensure!(
            dive.magnification > 1.0,
            "the flame's view shows all of it, so give a point to zoom to"
        );
        dive.frames = frames.unwrap_or(dive.frames);
        Ok(Film::diving(flame, dive)?)
    }
}
