//! The CUDA side, as far as it can be checked without a GPU.

use std::process::Command;

use flamewright_engine::gpu::{BinRoom, Pass, SampleFormat};
use flamewright_engine::sampling::SamplingPlan;
use flamewright_engine::tone::ToneMap;
use flamewright_engine::work::Work;
use flamewright_flame::{Flame, Precision};
use flamewright_shaders::{Variation, variations};
use xtask::Toolkit;

fn work(xforms: &str) -> Work {
    let flame: Flame = format!(r#"<flame>{xforms}<color index="0" rgb="9 9 9"/></flame>"#)
        .parse()
        .unwrap();
    Work::new(&[(&flame, 1.0)]).unwrap()
}

/// With `record_groups`, the routines read their records from shared memory.
fn room(record_groups: u32) -> BinRoom {
    BinRoom {
        bins: 256,
        samples: 4096,
        spills: 128,
        record_groups,
    }
}

/// Assembles a pass for the oldest architecture that is supported, and for the newest that this assembler knows.
fn assemble(pass: Pass) {
    assemble_text(pass.name(), &flamewright_cuda::ptx(&pass).unwrap());
}

fn assemble_text(name: &str, ptx: &str) {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("kernel.ptx");
    std::fs::write(&source, ptx).unwrap();
    for architecture in ["sm_60", "sm_90"] {
        let mut ptxas = Toolkit::get().unwrap().ptxas();
        let done = ptxas
            .args(["-arch", architecture, "-o"])
            .arg(folder.path().join("out"))
            .arg(&source)
            .output()
            .unwrap();
        assert!(
            done.status.success(),
            "{} for {architecture}: {}",
            name,
            String::from_utf8_lossy(&done.stderr)
        );
    }
}

#[test]
fn the_generated_files_are_current() {
    for task in ["ptx", "reference"] {
        let done = Command::new(env!("CARGO_BIN_EXE_xtask"))
            .args([task, "--check"])
            .output()
            .unwrap();
        assert!(
            done.status.success(),
            "{}",
            String::from_utf8_lossy(&done.stderr)
        );
    }
}

#[test]
fn variations_of_every_family_assemble_in_the_iteration_kernel() {
    // The same few dozen operations make up all variations, and assembling all would take many minutes.
    let needs_no_file = |variation: &&Variation| variation.resources.is_empty();
    let sample: Vec<_> = variations()
        .iter()
        .filter(needs_no_file)
        .step_by(12)
        .collect();
    for some in sample.chunks(20) {
        let xform = |variation: &&Variation| {
            format!(r#"<xform weight="1" linear="0.5" {}="1"/>"#, variation.name)
        };
        let work =
            work(&(some.iter().map(xform).collect::<String>() + r#"<finalxform julia="1"/>"#));
        assemble(Pass::Iterate {
            work: &work,
            threads: 1024,
            room: room(0),
        });
    }
}

#[test]
fn every_other_kernel_assembles() {
    let work = work(r#"<xform weight="1" swirl="1"/><xform weight="1" julia="1" opacity="0.5"/>"#);
    assemble(Pass::Iterate {
        work: &work,
        threads: 256,
        room: room(16),
    });
    assemble(Pass::Probe(&work.program.xform));
    for (format, queued) in [
        (SampleFormat::Opaque, false),
        (SampleFormat::Translucent, true),
    ] {
        let (threads, tile_cells) = (256, 2048);
        assemble(Pass::Gather {
            threads,
            format,
            tile_cells,
            queued,
        });
        assemble(Pass::Split {
            threads,
            format,
            tile_cells,
            chunk_groups: 3,
        });
    }
    assemble(Pass::Light);
    assemble(Pass::Tone(
        &ToneMap::new(
            &r#"<flame background_type="GRADIENT_2X2"/>"#.parse().unwrap(),
            Default::default(),
        )
        .unwrap()
        .routine,
    ));
}

#[test]
fn nested_loops_and_a_channel_assemble() {
    let xforms = r#"<xform weight="1" fract_julia_wf="1" fract_julia_wf_max_iter="500" fract_julia_wf_max_clip_iter="40"/>
        <xform weight="1" mandelbrot="1" mandelbrot_iter="6000" dc_perlin="1"/>
        <xform weight="1" linear3D="1" yzCoefs="0 1 1 0 0 0"/>"#;
    let program = &work(xforms).program;
    assert!(program.loop_cost() > 100_000 && program.channels() > 0);
    assemble(Pass::Probe(&program.xform));
}

#[test]
fn f64_code_and_the_kernels_of_steering_assemble() {
    let xforms = r#"<xform weight="1" julian="1" crackle="1" opacity="0.5"/><xform weight="1" linear3D="1" mandelbrot="1"/>"#;
    let mut flame: Flame =
        format!(r#"<flame cam_pitch="1">{xforms}<color index="0" rgb="9 9 9"/></flame>"#)
            .parse()
            .unwrap();
    flame.precision = Some(Precision::F64);
    let plan = SamplingPlan {
        steered_share: Some(1e-6),
        effort: 1.0,
    };
    let [plain, steered] =
        [SamplingPlan::PLAIN, plan].map(|plan| Work::of_any_size(&flame, plan).unwrap());
    assemble(Pass::Iterate {
        work: &plain,
        threads: 1024,
        room: room(0),
    });
    [
        Pass::FillPool(&steered),
        Pass::Redraw(&steered),
        Pass::CopyPaths,
    ]
    .into_iter()
    .for_each(assemble);
}

#[test]
fn the_labs_kernels_assemble() {
    use flamewright_kernels::lab::{APPEND, RANDOM, SORT, SPIN};
    for (name, ptx) in [
        ("append", APPEND),
        ("random", RANDOM),
        ("sort", SORT),
        ("spin", SPIN),
    ] {
        let settings = [("GENERATOR", 3), ("ARITHMETIC", 3), ("BRANCH", 1)];
        assemble_text(name, &flamewright_cuda::with_settings(ptx, settings));
    }
}
