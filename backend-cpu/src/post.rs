//! Carries samples to the thread that owns their cell.
//!
//! Each run of cells belongs to one thread, which alone adds to it. So no addition is atomic, a cell stays in one
//! core's cache, and there is one histogram however many threads there are.

use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};

use fearless_simd::prelude::*;
use fearless_simd::{mask32x16, u32x16};

use crate::groups::Groups;
use crate::histogram::{Histogram, Sample, Samples};
use crate::lanes::LANES;

/// Cells in a run, as a power of two. Shorter runs share out a small bright spot better.
const RUN_SHIFT: u32 = 8;
/// Samples that are worth sending.
const PARCEL: usize = 2048;
/// Parcels that may wait for a thread before their senders have to.
const INBOX: usize = 256;

struct Parcel {
    moment: usize,
    samples: Vec<Sample>,
}

/// One thread's end of the post, for one batch.
pub struct Post<'a> {
    histogram: &'a Histogram,
    own: usize,
    moment: usize,
    /// The samples of the step under way.
    step: Vec<[Sample; LANES]>,
    by_owner: Groups,
    /// One for each thread.
    trays: Vec<Vec<Sample>>,
    senders: Vec<SyncSender<Parcel>>,
    inbox: Receiver<Parcel>,
}

impl<'a> Post<'a> {
    /// An end for each of the threads, which must all run at once and end with [`Post::close`].
    pub fn open(histogram: &'a Histogram, threads: usize) -> Vec<Self> {
        let (senders, inboxes): (Vec<_>, Vec<_>) =
            (0..threads).map(|_| sync_channel(INBOX)).unzip();
        let end = |(own, inbox)| {
            let (by_owner, trays, senders) = (
                Groups::new(threads),
                vec![Vec::new(); threads],
                senders.clone(),
            );
            Self {
                histogram,
                own,
                moment: 0,
                step: Vec::new(),
                by_owner,
                trays,
                senders,
                inbox,
            }
        };
        inboxes.into_iter().enumerate().map(end).collect()
    }

    /// Says which moment the samples that follow belong to.
    pub fn set_moment(&mut self, moment: usize) {
        if moment != self.moment {
            self.send(1);
            self.moment = moment;
        }
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, shown: mask32x16<S>, samples: Samples<S>) {
        let threads = self.senders.len() as u32;
        // Multiples of the golden ratio spread the runs evenly, whatever the width of the picture.
        let owners = ((((samples.cells >> RUN_SHIFT) * 0x9e37_79b9) >> 16) * threads) >> 16;
        self.by_owner.keys.push(
            shown
                .select(owners, u32x16::splat(owners.simd, threads))
                .to_array(),
        );
        self.step.push(samples.to_array());
    }

    /// Ends a step: sends the trays that are full, and adds up what has come in.
    #[inline(always)]
    pub fn exchange<S: Simd>(&mut self, simd: S) {
        self.by_owner.sort(simd);
        let samples = self.step.as_flattened();
        for (owner, tray) in self.trays.iter_mut().enumerate() {
            tray.extend(
                self.by_owner.order()[self.by_owner.range(owner)]
                    .iter()
                    .map(|&place| samples[place as usize]),
            );
        }
        self.step.clear();
        self.by_owner.keys.clear();
        self.send(PARCEL);
        self.receive();
    }

    /// Sends all that is left, and adds up what comes in until every thread has done the same.
    pub fn close(mut self) {
        self.send(1);
        self.senders.clear();
        self.inbox
            .iter()
            .for_each(|parcel| self.histogram.add(parcel.moment, &parcel.samples));
    }

    fn receive(&self) {
        self.inbox
            .try_iter()
            .for_each(|parcel| self.histogram.add(parcel.moment, &parcel.samples));
    }

    fn send(&mut self, least: usize) {
        for owner in 0..self.senders.len() {
            let tray = &mut self.trays[owner];
            if tray.len() >= least && owner == self.own {
                self.histogram.add(self.moment, tray);
                tray.clear();
            } else if tray.len() >= least {
                let samples = std::mem::replace(tray, Vec::with_capacity(tray.capacity()));
                let mut parcel = Parcel {
                    moment: self.moment,
                    samples,
                };
                // Two threads that waited for each other without receiving would wait for ever.
                while let Err(TrySendError::Full(returned)) = self.senders[owner].try_send(parcel) {
                    parcel = returned;
                    self.receive();
                    std::thread::yield_now();
                }
            }
        }
    }
}
