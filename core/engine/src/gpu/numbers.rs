//! A frame's moments as the iteration kernel reads them.

use flamewright_compiler::Routine;

use super::layout::IterateArguments;
use crate::assignments::Assignments;
use crate::choice::Choices;
use crate::constants::CREW;
use crate::generator::key;
use crate::work::Work;

/// CUDA has one kernel for both methods, so direct samples pass through so many bins, which are always full.
pub const DIRECT_BINS: u32 = 256;

/// Each moment in turn: two groups for its camera and final probability, its final xform's record and the other
/// records. Then come the choices and the routines' tables, padded to whole groups.
pub fn words(work: &Work) -> Vec<u32> {
    let tables = work.program.xform.tables();
    let mut words = Vec::with_capacity(tables_at(work) + tables.len() + 3);
    for moment in &work.moments {
        words.extend(
            moment
                .camera
                .iter()
                .chain(&[moment.final_probability, 0.0])
                .map(|number| number.to_bits()),
        );
        words.extend_from_slice(bytemuck::cast_slice(&moment.final_record));
        words.extend_from_slice(bytemuck::cast_slice(&moment.records));
    }
    work.choices
        .iter()
        .for_each(|choices| words.extend_from_slice(table(work, choices)));
    words.extend_from_slice(tables);
    words.resize(words.len().next_multiple_of(4), 0);
    words
}

fn records_at(work: &Work) -> usize {
    2 + work.moments[0].final_record.len()
}

pub fn moment_length(work: &Work) -> usize {
    records_at(work) + work.moments[0].records.len()
}

fn choices_at(work: &Work) -> usize {
    4 * work.moments.len() * moment_length(work)
}

fn tables_at(work: &Work) -> usize {
    choices_at(work) + work.choices.len() * table(work, &work.choices[0]).len()
}

/// The words of a routine's records and then of its tables, and the word at which the tables start.
pub fn with_tables(records: &[[f32; 4]], routine: &Routine) -> (Vec<u32>, u32) {
    let records: &[u32] = bytemuck::cast_slice(records);
    ([records, routine.tables()].concat(), records.len() as u32)
}

fn table<'a>(work: &Work, choices: &'a Choices) -> &'a [u32] {
    if work.dealt {
        &choices.cumulative
    } else {
        &choices.aliases
    }
}

/// The rows of the palette that differ.
pub fn palette(work: &Work) -> &[[u16; 4]] {
    let rows = if work.steady_palette {
        1
    } else {
        work.moments.len()
    };
    &work.palette[..rows * (work.quantization.last_level as usize + 1)]
}

/// The arguments that stay the same from launch to launch, with the bins of direct accumulation.
pub fn arguments(work: &Work, seed: u64, hits_at: u32) -> IterateArguments {
    let assignments = Assignments::new(work, CREW);
    let [key_low, key_high] = key(seed);
    IterateArguments {
        key_low,
        key_high,
        assignments: assignments.count as u32,
        layers: assignments.layers,
        first_short: assignments.first_short as u32,
        time_bits: assignments.time_bits,
        tables_at: tables_at(work) as u32,
        part: assignments.part,
        last_part: assignments.last_part,
        trajectory: assignments.trajectory,
        first_phase: assignments.first_phase,
        phase_per_assignment: assignments.phase_per_assignment,
        phase_per_lap: assignments.phase_per_lap,
        moments: work.times() as u32,
        moment_length: moment_length(work) as u32,
        records_at: records_at(work) as u32,
        record_length: work.record(0, 0).len() as u32,
        choices_at: choices_at(work) as u32,
        choices_length: if work.choices.len() > 1 {
            table(work, &work.choices[0]).len() as u32
        } else {
            0
        },
        xforms: work.xforms() as u32,
        column_mask: work.columns() as u32 - 1,
        row_length: if work.xaos { work.columns() as u32 } else { 0 },
        fuse: work.fuse,
        width: work.grid.width,
        height: work.grid.height,
        palette_stride: if work.steady_palette {
            0
        } else {
            work.quantization.last_level + 1
        },
        bins: DIRECT_BINS,
        bin_shift: work
            .grid
            .cells()
            .div_ceil(DIRECT_BINS.into())
            .next_power_of_two()
            .ilog2(),
        last_level: work.quantization.last_level,
        level_scale: work.quantization.scale,
        level_spread: work.quantization.spread,
        gain: work.quantization.gain as f32,
        hits_at,
        ..IterateArguments::default()
    }
}
