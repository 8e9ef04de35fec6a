//! A frame's moments as the iteration kernel reads them.

use super::layout::IterateArguments;
use crate::generator::key;
use crate::jobs::Jobs;
use crate::work::{CREW, Moment, Work};

/// Each moment in turn: two groups for its camera and final probability, its final xform's record, the other
/// records, and its choices.
pub fn numbers(work: &Work) -> Vec<[u32; 4]> {
    let mut words = Vec::new();
    for moment in &work.moments {
        words.extend(moment.camera.iter().chain(&[moment.final_probability, 0.0]).map(|number| number.to_bits()));
        words.extend(bytemuck::cast_slice::<_, u32>(&moment.final_record));
        words.extend(bytemuck::cast_slice::<_, u32>(&moment.records));
        words.extend(choices(work, moment));
        words.resize(words.len().next_multiple_of(4), 0);
    }
    bytemuck::pod_collect_to_vec(&words)
}

fn choices<'a>(work: &Work, moment: &'a Moment) -> &'a [u32] {
    if work.dealt { &moment.cumulative } else { &moment.choices }
}

/// The arguments that stay the same from launch to launch.
pub fn arguments(work: &Work, seed: u64, hits_at: u32) -> IterateArguments {
    let moment = &work.moments[0];
    let jobs = Jobs::new(work, CREW);
    let records_at = 2 + moment.final_record.len();
    let choices_at = records_at + moment.records.len();
    let [key_low, key_high] = key(seed);
    IterateArguments {
        key_low,
        key_high,
        jobs: jobs.count as u32,
        part: jobs.part,
        last_part: jobs.last_part,
        trajectory: jobs.trajectory,
        first_phase: jobs.first_phase,
        phase_a_job: jobs.phase_a_job,
        phase_a_lap: jobs.phase_a_lap,
        moments: work.moments.len() as u32,
        moment_length: (choices_at + choices(work, moment).len().div_ceil(4)) as u32,
        records_at: records_at as u32,
        record_length: work.record(0, 0).len() as u32,
        choices_at: choices_at as u32,
        xforms: work.xforms() as u32,
        column_mask: work.columns() as u32 - 1,
        row_length: if work.xaos { work.columns() as u32 } else { 0 },
        dealt: work.dealt.into(),
        width: work.grid.width,
        height: work.grid.height,
        last_level: work.tint.last_level,
        level_scale: work.tint.scale,
        level_spread: work.tint.spread,
        gain: work.tint.gain,
        whole_weight: if work.tint.translucent { -1.0 } else { 1.0 },
        hits_at,
        ..IterateArguments::default()
    }
}
