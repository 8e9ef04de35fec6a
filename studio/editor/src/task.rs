//! Threads that work for the window, and the state that they share with it.

use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use parking_lot::{Condvar, Mutex};

/// Tells the window that there is something new to draw.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// One piece of work on a thread of its own. Dropping the task lets the work finish and discards its result.
pub struct Task<T>(mpsc::Receiver<T>);

impl<T: Send + 'static> Task<T> {
    pub fn spawn(wake: &Wake, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let ((sender, receiver), wake) = (mpsc::channel(), wake.clone());
        std::thread::spawn(move || {
            let _ = sender.send(work());
            wake();
        });
        Self(receiver)
    }

    /// Returns the result if the work has finished, and then sets `task` to `None`.
    pub fn poll(task: &mut Option<Self>) -> Option<T> {
        let received = task.as_ref()?.0.try_recv();
        task.take_if(|_| !matches!(received, Err(mpsc::TryRecvError::Empty)));
        received.ok()
    }
}

struct Locked<S> {
    state: S,
    should_stop: bool,
}

struct Inner<S> {
    locked: Mutex<Locked<S>>,
    changed: Condvar,
    wake: Wake,
}

/// The window's handle to a thread that sleeps until their shared state gives it something to do.
pub struct Worker<S> {
    inner: Arc<Inner<S>>,
    thread: Option<JoinHandle<()>>,
}

/// A worker thread's handle to the state that it shares with the window.
pub struct Shared<S>(Arc<Inner<S>>);

impl<S: Send + 'static> Worker<S> {
    pub fn spawn(state: S, wake: &Wake, work: impl FnOnce(&Shared<S>) + Send + 'static) -> Self {
        let inner = Arc::new(Inner {
            locked: Mutex::new(Locked {
                state,
                should_stop: false,
            }),
            changed: Condvar::new(),
            wake: wake.clone(),
        });
        let shared = Shared(inner.clone());
        Self {
            inner,
            thread: Some(std::thread::spawn(move || work(&shared))),
        }
    }

    /// Reads or changes the shared state, and then wakes the thread to check it again.
    pub fn with<T>(&self, look: impl FnOnce(&mut S) -> T) -> T {
        let found = look(&mut self.inner.locked.lock().state);
        self.inner.changed.notify_all();
        found
    }
}

impl<S> Drop for Worker<S> {
    /// Waits for the thread, because a process that exits while a thread is inside a GPU driver may crash.
    fn drop(&mut self) {
        self.inner.locked.lock().should_stop = true;
        self.inner.changed.notify_all();
        self.thread.take().map(JoinHandle::join);
    }
}

impl<S> Shared<S> {
    /// Sleeps until `find` returns a value. `None` means that the thread should end.
    pub fn wait<T>(&self, mut find: impl FnMut(&mut S) -> Option<T>) -> Option<T> {
        let mut locked = self.0.locked.lock();
        while !locked.should_stop {
            if let Some(found) = find(&mut locked.state) {
                return Some(found);
            }
            self.0.changed.wait(&mut locked);
        }
        None
    }

    /// Reads the shared state without sleeping. `None` means that the thread should end.
    pub fn peek<T>(&self, mut look: impl FnMut(&mut S) -> T) -> Option<T> {
        self.wait(|state| Some(look(state)))
    }

    /// Changes the shared state, and asks the window to redraw.
    pub fn publish(&self, change: impl FnOnce(&mut S)) {
        change(&mut self.0.locked.lock().state);
        (self.0.wake)();
    }
}
