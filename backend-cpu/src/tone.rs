//! Tones the exposure into pixels.

use std::array::from_fn;

use fearless_simd::{Level, dispatch};
use flamewright_compiler::Tape;
use flamewright_engine::exposure::SpatialFilter;
use flamewright_engine::tone::ToneMap;
use flamewright_engine::{Depth, Image};
use rayon::prelude::*;

use crate::develop::{Light, apply_filter, band};
use crate::lanes::{Generators, LANES, Vector, load_columns, store_columns};
use crate::machine::{CHUNK, Machine, VECTORS};

/// Pixels that one thread tones at a time.
const PIECE: usize = 16 * CHUNK;

/// Fills `image` from the exposure's pixels, beginning at `first`. A row of the exposure has `width` pixels.
pub fn tone(
    level: Level,
    map: &ToneMap,
    exposure: &[Light],
    width: usize,
    first: usize,
    image: &mut Image,
) {
    let (tape, depth) = (&map.routine.tapes()[0], image.format().depth);
    let pieces = image
        .bytes_mut()
        .par_chunks_mut(PIECE * depth.pixel_bytes());
    pieces
        .zip(exposure[first..].par_chunks(PIECE))
        .enumerate()
        .for_each(|(piece, (bytes, lights))| {
            write_channels(
                &toned(level, map, tape, lights, [first + piece * PIECE, width]),
                depth,
                bytes,
            );
        });
}

/// Fills `image` with early clipping, where the exposure holds cells, which are toned and then filtered.
pub fn tone_then_filter(
    level: Level,
    map: &ToneMap,
    filter: &SpatialFilter,
    exposure: &[Light],
    first: usize,
    image: &mut Image,
) {
    let (tape, depth) = (&map.routine.tapes()[0], image.format().depth);
    let [width, input_width, band] =
        [filter.size[0], filter.input_width, band(filter)].map(|length| length as usize);
    let bands = image
        .bytes_mut()
        .par_chunks_mut(band * width * depth.pixel_bytes());
    bands.enumerate().for_each(|(number, bytes)| {
        let mut pixels = vec![[0.0; 4]; bytes.len() / depth.pixel_bytes()];
        let top = first / width + number * band;
        let rows = filter.cell_rows(&(top as u32..(top + pixels.len() / width) as u32));
        let lights = &exposure[rows.start as usize * input_width..rows.end as usize * input_width];
        let cells = toned(level, map, tape, lights, [rows.start as usize * input_width, input_width]);
        dispatch!(level, simd => apply_filter(simd, filter, &cells, [0.0, SpatialFilter::LATE_GAIN], &mut pixels));
        for [red, green, blue, alpha] in &mut pixels {
            [*red, *green, *blue, *alpha] = [red.min(255.0), green.min(255.0), blue.min(255.0), alpha.min(1.0)];
        }
        write_channels(&pixels, depth, bytes);
    });
}

/// Colours from 0 to 255, each with an alpha from 0 to 1. The lights begin at `first` in an exposure of that `width`.
fn toned(
    level: Level,
    map: &ToneMap,
    tape: &Tape,
    lights: &[Light],
    [first, width]: [usize; 2],
) -> Vec<Light> {
    let mut colors = lights.to_vec();
    colors.resize(lights.len().next_multiple_of(CHUNK), [0.0; 4]);
    let machine = Machine::new([tape]);
    // Only the background's xforms draw random numbers.
    let mut generators: Vec<_> = (0..CHUNK)
        .step_by(LANES)
        .map(|lane| Generators::new(first as u64, lane as u64))
        .collect();
    dispatch!(level, simd => {
        for (chunk, first) in colors.chunks_mut(CHUNK).zip((first..).step_by(CHUNK)) {
            if map.has_backdrop {
                let pixel = |vector, lane| first + vector * LANES + lane;
                let columns: [_; VECTORS] = from_fn(|vector| Vector(from_fn(|lane| (pixel(vector, lane) % width) as f32)));
                let rows: [_; VECTORS] = from_fn(|vector| Vector(from_fn(|lane| (pixel(vector, lane) / width) as f32)));
                machine.set_input(4, &columns);
                machine.set_input(5, &rows);
            }
            for vector in 0..CHUNK / LANES {
                machine.set_inputs(vector, load_columns(simd, &chunk[vector * LANES..]));
            }
            let outputs = machine.run(simd, tape, &map.record, &mut generators);
            for vector in 0..CHUNK / LANES {
                store_columns(outputs.get(simd, vector), &mut chunk[vector * LANES..]);
            }
        }
    });
    colors
}

/// Scales and truncates as many pixels as `bytes` has room for. A channel below zero becomes zero.
fn write_channels(colors: &[Light], depth: Depth, bytes: &mut [u8]) {
    let [color, alpha] = depth.scales();
    let scaled = colors
        .iter()
        .map(|&[r, g, b, a]| [r * color, g * color, b * color, a * alpha]);
    if depth == Depth::Eight {
        for (pixel, channels) in bytes.as_chunks_mut().0.iter_mut().zip(scaled) {
            *pixel = channels.map(|channel| channel as u8);
        }
    } else {
        for (pixel, channels) in bytes.as_chunks_mut::<8>().0.iter_mut().zip(scaled) {
            *pixel = bytemuck::cast(channels.map(|channel| (channel as u16).to_be_bytes()));
        }
    }
}
