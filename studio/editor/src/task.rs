//! Threads that work for the window, and the state that they share with it.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::JoinHandle;

/// Tells the window that there is something new to draw.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// One piece of work on a thread of its own. Dropping it drops its result.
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

    /// The result, if it is there, which also empties the slot.
    pub fn poll(slot: &mut Option<Self>) -> Option<T> {
        let received = slot.as_ref()?.0.try_recv();
        slot.take_if(|_| !matches!(received, Err(mpsc::TryRecvError::Empty)));
        received.ok()
    }
}

struct Inner<S> {
    /// With whether the worker should stop.
    state: Mutex<(S, bool)>,
    changed: Condvar,
    wake: Wake,
}

impl<S> Inner<S> {
    fn lock(&self) -> MutexGuard<'_, (S, bool)> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The window's end of a thread that sleeps until its state gives it something to do.
pub struct Worker<S> {
    inner: Arc<Inner<S>>,
    thread: Option<JoinHandle<()>>,
}

/// The thread's end.
pub struct Shared<S>(Arc<Inner<S>>);

impl<S: Send + 'static> Worker<S> {
    pub fn spawn(state: S, wake: &Wake, work: impl FnOnce(&Shared<S>) + Send + 'static) -> Self {
        let inner = Arc::new(Inner {
            state: Mutex::new((state, false)),
            changed: Condvar::new(),
            wake: wake.clone(),
        });
        let shared = Shared(inner.clone());
        Self {
            inner,
            thread: Some(std::thread::spawn(move || work(&shared))),
        }
    }

    /// Reads or changes the state. The thread looks at it again afterwards.
    pub fn with<T>(&self, look: impl FnOnce(&mut S) -> T) -> T {
        let found = look(&mut self.inner.lock().0);
        self.inner.changed.notify_all();
        found
    }
}

impl<S> Drop for Worker<S> {
    /// Waits for the thread, because a process that exits while one is in a driver may crash.
    fn drop(&mut self) {
        self.inner.lock().1 = true;
        self.inner.changed.notify_all();
        self.thread.take().map(JoinHandle::join);
    }
}

impl<S> Shared<S> {
    /// Sleeps until `find` finds something. None means that the thread should end.
    pub fn wait<T>(&self, mut find: impl FnMut(&mut S) -> Option<T>) -> Option<T> {
        let mut guard = self.0.lock();
        while !guard.1 {
            if let Some(found) = find(&mut guard.0) {
                return Some(found);
            }
            guard = self
                .0
                .changed
                .wait(guard)
                .unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    /// Looks without sleeping. None means that the thread should end.
    pub fn peek<T>(&self, mut look: impl FnMut(&mut S) -> T) -> Option<T> {
        self.wait(|state| Some(look(state)))
    }

    /// Changes the state, and has the window drawn again.
    pub fn publish(&self, change: impl FnOnce(&mut S)) {
        change(&mut self.0.lock().0);
        (self.0.wake)();
    }
}
