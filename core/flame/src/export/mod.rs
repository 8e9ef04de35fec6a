//! Writes a flame in the terms of another program, and names what that program cannot hold.
//!
//! This undoes `dialect`. First the flame is adapted to the program's features and meanings, and then its element is
//! spelled as the program's reader expects.

mod adapt;
mod color;
mod names;
mod program;
mod report;
mod spell;
mod terms;

use self::program::Program;
use self::report::Report;
use crate::{Dialect, FilmSetup, Flame};

/// A flame as another program saves it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Export {
    /// The text of the flame's element. JWildfire's has attribute names that strict XML does not allow.
    pub xml: String,
    /// A sentence for each thing that the program cannot hold, or may draw differently.
    pub losses: Vec<String>,
}

impl Flame {
    /// The flame in the terms of a program, restated so that it draws as nearly the same picture as it can.
    ///
    /// What the program cannot hold is left out and named, so the result does not read back as the same flame.
    pub fn to_xml_for(&self, program: Dialect) -> Export {
        let (xml, report) = self.export(program);
        Export {
            xml,
            losses: report.losses,
        }
    }

    /// A sentence for each reason why flam3 draws the flame of [`Flame::to_xml`] differently, or refuses it.
    pub fn flam3_differences(&self) -> Vec<String> {
        let (_, report) = self.export(Dialect::Flam3);
        [report.losses, report.restated].concat()
    }

    fn export(&self, dialect: Dialect) -> (String, Report) {
        let program = Program::of(dialect);
        let mut report = Report::new(dialect.rules().program);
        let mut flame = self.clone();
        if flame.has_tracks() {
            report.lose("does not read flamewright's tracks, so the flame stands still");
        }
        flame.remove_tracks();
        flame.film = FilmSetup::default();
        adapt::structure(&mut flame, program, &mut report);
        terms::adapt(&mut flame, program, &mut report);
        color::adapt(&mut flame, program, &mut report);
        adapt::parameters(&mut flame, program, &mut report);
        (spell::xml(flame, program), report)
    }
}
