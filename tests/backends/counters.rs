//! Checks of counts and histograms that must hold exactly.

use std::sync::Arc;
use std::time::Duration;

use flamewright_cpu::Cpu;
use flamewright_engine::exposure::Exposure;
use flamewright_engine::gpu::{Method, Tuning};
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Error, Format, Image, Render, picture};
use flamewright_flame::Flame;

use crate::flames::{CURVED, Filled, SIDE, SQUARE, flame};

fn curved(quality: f64) -> Flame {
    flame(
        &format!(r#"size="300 200" scale="130" quality="{quality}" estimator_radius="2""#),
        CURVED,
    )
}

/// Sends every sample, in pure red with half green, to the cell in column 20 and row 12.
fn one_cell(iterations: f64) -> (Flame, usize) {
    let attributes = format!(
        r#"{SQUARE} quality="{}""#,
        iterations / (SIDE * SIDE) as f64
    );
    let xform =
        r#"<xform weight="1" color="0" color_speed="1" linear="1" coefs="0 0 0 0 0.28 -0.22"/>"#;
    (flame(&attributes, xform), 12 * SIDE + 20)
}

pub fn the_histogram_holds_exactly_the_plotted_samples(backend: &mut dyn Backend) {
    // The first is less than a trajectory, and the second a whole assignment and a part of the next.
    for (quality, iterations) in [(0.01, 600), (45.123, 2_707_380)] {
        let filled = Filled::new(backend, &curved(quality));
        assert_eq!(filled.counts.iterations, iterations);
        assert!(
            (iterations / 2..iterations).contains(&filled.counts.plotted),
            "{:?}",
            filled.counts
        );
        assert_eq!(
            filled.cells.iter().map(|cell| cell[3]).sum::<u64>(),
            filled.unit * filled.counts.plotted
        );
    }
}

pub fn a_cell_counts_on_past_a_trillion_and_every_word_boundary(backend: &mut dyn Backend) {
    let (flame, cell) = one_cell(102_400.0);
    let work = Arc::new(Work::new(&[(&flame, 1.0)]).unwrap());
    let (exposure, unit) = (
        Exposure::new(&flame, &work).unwrap(),
        u64::from(work.quantization.unit()),
    );
    for method in [Method::Direct, Method::Deferred] {
        backend
            .tuning()
            .into_iter()
            .for_each(|tuning| tuning.method = method);
        for boundary in [1 << 24, 1 << 32, 1_000_000_000_000 * unit, 1 << 48, 1 << 50] {
            let start = boundary - 80_000 * unit;
            let mut cells = vec![[0; 4]; SIDE * SIDE];
            cells[cell] = [start; 4];
            backend.start(work.clone(), &exposure, 0).unwrap();
            crate::flames::write_totals(backend, &cells);
            while backend
                .iterate(Duration::from_millis(50))
                .unwrap()
                .iterations
                < work.iterations
            {}
            let [red, _, blue, alpha] = backend.read_histogram().unwrap()[cell];
            assert_eq!(
                [red - start, blue - start, alpha - start],
                [102_400 * unit, 0, 102_400 * unit],
                "{boundary}"
            );
        }
    }
}

pub fn a_trillion_samples_in_one_cell_are_all_counted(backend: &mut dyn Backend) {
    let (flame, cell) = one_cell(1e12);
    let filled = Filled::new(backend, &flame);
    assert_eq!(
        [filled.counts.plotted, filled.cells[cell][3] / filled.unit],
        [1_000_000_000_000; 2]
    );
    assert_eq!(filled.cells[cell][0], filled.cells[cell][3]);
}

pub fn a_point_that_always_diverges_is_plotted_every_fifth_step(backend: &mut dyn Backend) {
    // The first xform sends points too far out, and the second gives ∞ − ∞.
    let xforms = [
        r#"linear="1" coefs="0 0 0 0 2e10 0""#,
        r#"log="1" polar2="-1" coefs="0 0 0 0 0 0""#,
    ];
    for xform in xforms {
        let flame = flame(
            &format!(r#"{SQUARE} quality="19.53125""#),
            &format!(r#"<xform weight="1" {xform}/>"#),
        );
        let counts = Filled::new(backend, &flame).counts;
        assert_eq!(
            [counts.iterations, counts.bad_points],
            [20_000, 5 * 2 * 10_015]
        );
        // A restarted point may be rounded onto the square's edge.
        assert!(counts.plotted >= 19_999);
    }
}

pub fn a_seed_gives_the_same_pixels_however_the_batches_fall(backend: &mut dyn Backend) {
    let mut flame = curved(50.0);
    flame.passes = 2;
    let mut image = Image::new(Format::default());
    let mut render = Render::start(backend, &flame, 5).unwrap();
    for batch in 0.. {
        render.advance(Duration::from_millis(batch % 7)).unwrap();
        if batch < 3 || render.is_done() {
            render.develop(&mut image).unwrap();
        }
        if render.is_done() {
            break;
        }
    }
    assert!(image == picture(backend, &flame, 5).unwrap());
    assert!(image != picture(backend, &flame, 6).unwrap());
}

pub fn a_picture_that_cannot_fit_is_refused_and_the_device_goes_on(backend: &mut dyn Backend) {
    let mut huge = curved(1.0);
    (huge.size, huge.supersample) = ([60_000, 60_000], 4);
    assert!(matches!(
        Render::start(backend, &huge, 0),
        Err(Error::Limit(_))
    ));
    assert!(Filled::new(backend, &curved(1.0)).counts.plotted > 0);
}

pub fn every_method_and_tuning_gives_the_same_histogram(backend: &mut dyn Backend) {
    let plain = curved(90.0);
    let mut with_xaos = plain.clone();
    let xforms = &mut with_xaos.layers[0].xforms;
    (xforms[0].chaos, xforms[1].opacity) = (vec![0.2, 1.0, 3.0], 0.6);
    for flame in [plain, with_xaos] {
        let mut fill = |tuning| {
            *backend.tuning().unwrap() = tuning;
            let filled = Filled::new(backend, &flame);
            assert!(
                tuning.method != Method::Deferred || backend.launch().unwrap().deferred > 0,
                "{tuning:?}"
            );
            (filled.counts, filled.cells)
        };
        let direct = fill(Tuning {
            method: Method::Direct,
            ..Tuning::default()
        });
        let others = [
            (256, Some(1), Method::Deferred),
            (512, None, Method::Deferred),
            (1024, None, Method::Race),
        ];
        for (block, grid, method) in others {
            assert!(
                fill(Tuning {
                    block,
                    grid,
                    batch_ms: 10,
                    method
                }) == direct,
                "{block} {grid:?} {method}"
            );
        }
    }
}

pub fn threads_change_no_cell() {
    let [alone, together] = [1, 29]
        .map(|threads| Filled::new(&mut Cpu::open(0, Some(threads)).unwrap(), &curved(200.0)));
    assert!(alone.counts == together.counts && alone.cells == together.cells);
}
