//! The render thread behind the picture on screen.

mod depth;
mod messages;
mod thread;

use std::time::Instant;

use flamewright_output::devices::SharedMachine;

use self::messages::State;
pub use self::messages::{PreviewImage, PreviewRequest, PreviewStatus};
use self::thread::RenderThread;
use crate::task::{Wake, Worker};

/// The window's handle to the render thread.
pub struct Preview {
    worker: Worker<State>,
    last_request: Option<PreviewRequest>,
}

impl Preview {
    pub fn new(machine: SharedMachine, wake: &Wake) -> Self {
        Self {
            worker: Worker::spawn(State::default(), wake, |shared| {
                RenderThread::new(machine, shared).run()
            }),
            last_request: None,
        }
    }

    /// Tells the thread what to render. Repeating the last request does nothing, and `None` stops rendering.
    pub fn request(&mut self, request: Option<PreviewRequest>) {
        let is_repeated = match (&request, &self.last_request) {
            (Some(request), Some(last)) => request.is_same(last),
            (request, last) => request.is_none() && last.is_none(),
        };
        if !is_repeated {
            self.last_request.clone_from(&request);
            self.worker.with(|state| {
                state.status.settled = request.is_none();
                state.request = Some(request.map(|request| (request, Instant::now())));
            });
        }
    }

    /// Takes the newest image, if there has been one since the last call.
    pub fn take_image(&self) -> Option<PreviewImage> {
        self.worker.with(|state| state.image.take())
    }

    pub fn status(&self) -> PreviewStatus {
        self.worker.with(|state| state.status.clone())
    }

    /// Takes the messages about devices that have failed since the last call.
    pub fn take_notices(&self) -> Vec<String> {
        self.worker.with(|state| std::mem::take(&mut state.notices))
    }
}

#[cfg(test)]
mod tests;
