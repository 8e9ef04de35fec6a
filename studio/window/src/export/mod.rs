//! The dialogs that export a picture and a film, and the queue of exports.

mod film;
mod form;
mod picture;
mod queue;
mod size;

pub use film::FilmDialog;
pub use picture::PictureDialog;
pub use queue::show_queue;
