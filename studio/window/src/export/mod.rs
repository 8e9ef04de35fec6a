//! The dialogs that export a picture and a film, and the queue of exports.

mod all_flames;
mod film;
mod form;
mod palette;
mod picture;
mod queue;
mod size;

pub use all_flames::AllFlamesDialog;
pub use film::FilmDialog;
pub use palette::PaletteDialog;
pub use picture::PictureDialog;
pub use queue::{report_finished, show_queue};
