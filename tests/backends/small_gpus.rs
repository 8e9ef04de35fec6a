//! Checks the paths that a GPU takes when it has little shared memory, few features or little memory.

use flamewright_auto::BackendKind;
use flamewright_engine::gpu::{Method, Restrictions};
use flamewright_engine::histogram::Cell;
use flamewright_engine::{Backend, Cells};
use flamewright_flame::{Flame, Palette};

use crate::flames::{CURVED, Filled, flame};

/// KiB of shared memory, each with a size of picture that has too many tiles for one level of bins.
pub const SHARED_MEMORIES: [(u32, [u32; 2]); 4] = [
    (16, [1280, 720]),
    (32, [2400, 1400]),
    (48, [3200, 2000]),
    (99, [7680, 4320]),
];

/// A flame for each format of samples: opaque, weighted and translucent.
fn flames([width, height]: [u32; 2]) -> [Flame; 3] {
    let quality = f64::max(2e6 / f64::from(width * height), 0.5);
    let attributes = format!(
        r#"size="{width} {height}" scale="{}" quality="{quality}""#,
        width / 3
    );
    let opaque = flame(&attributes, CURVED);
    let mut weighted = opaque.clone();
    let xforms = &mut weighted.layers[0].xforms;
    (xforms[0].opacity, xforms[1].opacity) = (0.8, 0.2);
    let mut translucent = weighted.clone();
    translucent.layers[0].palette =
        Palette::new((0..256).map(|index| [255.0, 90.0, 9.0, f64::from(index)]));
    [opaque, weighted, translucent]
}

/// All cells with their hits.
fn histogram(backend: &mut dyn Backend, flame: &Flame, method: Method) -> Vec<Cell> {
    backend.tuning().unwrap().method = method;
    let filled = Filled::new(backend, flame);
    assert!(filled.counts.plotted > filled.counts.iterations / 4);
    let mut cells = Cells::default();
    backend.read_cells(0..backend.cells(), &mut cells).unwrap();
    (0..cells.len()).map(|index| cells.get(index)).collect()
}

pub fn both_levels_of_bins_give_the_direct_histogram(kind: BackendKind, kib: u32, large: [u32; 2]) {
    let restrictions = Restrictions {
        shared_bytes: Some(kib << 10),
        without_atomics64: kib != 32,
        ..Restrictions::SMALL_GPU
    };
    let mut backend = kind.open_restricted(0, restrictions).unwrap();
    for (size, levels) in [([300, 200], 1), (large, 2)] {
        for (format, flame) in flames(size).iter().enumerate() {
            let [direct, deferred] = [Method::Direct, Method::Deferred]
                .map(|method| histogram(backend.as_mut(), flame, method));
            let launch = backend.launch().unwrap();
            assert_eq!(
                (launch.deferred, launch.bin_levels),
                (launch.iterations, levels),
                "{size:?}, format {format}"
            );
            assert!(direct == deferred, "{size:?}, format {format}");
        }
    }
}

/// The log then holds a small part of the render, and is gathered many times.
pub fn small_buffers_give_the_same_histogram(kind: BackendKind) {
    let [flame, ..] = flames([300, 200]);
    let small = Restrictions {
        buffer_bytes: Some(2 << 20),
        memory: Some(24 << 20),
        ..Restrictions::SMALL_GPU
    };
    let [plain, restricted] = [
        (Restrictions::default(), Method::Direct),
        (small, Method::Deferred),
    ]
    .map(|(restrictions, method)| {
        let mut backend = kind.open_restricted(0, restrictions).unwrap();
        let cells = histogram(backend.as_mut(), &flame, method);
        assert_eq!(
            backend.launch().unwrap().deferred > 0,
            method == Method::Deferred
        );
        cells
    });
    assert!(plain == restricted);
}
