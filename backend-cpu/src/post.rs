//! Carries additions to the thread that owns their cell.
//!
//! Each run of cells belongs to one thread, which alone adds to it. So no addition is atomic, a cell stays in one
//! core's cache, and there is one histogram however many threads there are.

use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use crate::histogram::{Addition, Histogram};
use crate::lanes::{LANES, vectorized};
use crate::machine::CHUNK;

/// Cells in a run, as a power of two. Shorter runs share out a small bright spot better.
const RUN_SHIFT: u32 = 8;
/// The additions that are worth sending to another thread.
const PARCEL: usize = 1024;
/// A tray takes a whole chunk before it is looked at.
const TRAY: usize = PARCEL + CHUNK;
/// Parcels that may wait for a thread before their senders have to.
const INBOX: usize = 256;

/// One thread's end of the post, for one batch.
pub struct Post<'a> {
    histogram: &'a Histogram,
    /// The number of this end's thread.
    own: usize,
    /// The additions that wait to be sent: one tray for each thread, end to end.
    trays: Vec<Addition>,
    /// The place in `trays` of the next addition for each thread.
    ends: Vec<u32>,
    senders: Vec<SyncSender<Vec<Addition>>>,
    inbox: Receiver<Vec<Addition>>,
}

impl<'a> Post<'a> {
    /// An end for each of the threads, which must all run at once and end with [`Post::close`].
    pub fn open(histogram: &'a Histogram, threads: usize) -> Vec<Self> {
        let (senders, inboxes): (Vec<_>, Vec<_>) =
            (0..threads).map(|_| sync_channel(INBOX)).unzip();
        let end = |(own, inbox)| Self {
            histogram,
            own,
            trays: bytemuck::zeroed_vec(threads * TRAY),
            ends: (0..threads).map(|owner| (owner * TRAY) as u32).collect(),
            senders: senders.clone(),
            inbox,
        };
        inboxes.into_iter().enumerate().map(end).collect()
    }

    /// Posts up to a chunk of additions. `cells` are theirs, filled up to whole vectors with anything.
    #[inline(never)]
    pub fn add<S: Simd>(&mut self, simd: S, cells: &[u32], additions: &[Addition]) {
        let (trays, ends) = (&mut self.trays[..], &mut self.ends[..]);
        let (mut owners, threads) = ([[0; LANES]; CHUNK / LANES], ends.len() as u32);
        vectorized!(simd, {
            for (owners, cells) in owners.iter_mut().zip(cells.as_chunks().0) {
                // Multiples of the golden ratio spread the runs evenly, whatever the width of the picture.
                let spread = (u32x16::load_array_ref(simd, cells) >> RUN_SHIFT) * 0x9e37_79b9;
                (((spread >> 16) * threads) >> 16).store_array(owners);
            }
        });
        for (&addition, &owner) in additions.iter().zip(owners.as_flattened()) {
            let end = ends[owner as usize];
            trays[end as usize] = addition;
            ends[owner as usize] = end + 1;
        }
        self.send(PARCEL);
    }

    /// Adds up what has come in.
    pub fn receive(&self) {
        self.inbox
            .try_iter()
            .for_each(|parcel| self.histogram.add(&parcel));
    }

    /// Sends all that is left, and adds up what comes in until every thread has done the same.
    pub fn close(mut self) {
        self.send(1);
        self.senders.clear();
        self.inbox
            .iter()
            .for_each(|parcel| self.histogram.add(&parcel));
    }

    /// Empties the trays that hold at least so many additions.
    fn send(&mut self, least: usize) {
        for owner in 0..self.senders.len() {
            let tray = &self.trays[owner * TRAY..self.ends[owner] as usize];
            if tray.len() < least {
                continue;
            }
            self.ends[owner] = (owner * TRAY) as u32;
            if owner == self.own {
                self.histogram.add(tray);
                continue;
            }
            let mut parcel = tray.to_vec();
            // Two threads that waited for each other without receiving would wait for ever.
            while let Err(TrySendError::Full(returned)) = self.senders[owner].try_send(parcel) {
                parcel = returned;
                self.receive();
                std::thread::yield_now();
            }
        }
    }
}
