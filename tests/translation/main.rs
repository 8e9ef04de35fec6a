//! The shaders as Metal and DirectX 12 get them. These checks need neither system, because naga does the translating.
//!
//! On Windows with `dxcompiler.dll`, as under `scripts/test-windows`, Microsoft's DXC also compiles the HLSL.

mod recorder;
mod target;

use std::collections::BTreeSet;
use std::sync::Arc;

use flamewright_engine::exposure::Exposure;
use flamewright_engine::gpu::{F64Support, Gpu, Method, Pass};
use flamewright_engine::sampling::SamplingPlan;
use flamewright_engine::tone::ToneMap;
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Format};
use flamewright_flame::{Flame, Precision, ResourceKind, Variation};
use libtest_mimic::{Arguments, Failed, Trial};

use crate::recorder::{Recorder, Shaders};
use crate::target::{TARGETS, Target};

const XFORMS: &str = "<xform weight='1' julian='1' julian_power='3'/><xform weight='1' swirl='1' coefs='0.5 0 0 0.5 1 0'/>\
    <xform weight='1' bubble='1' OPACITY/><finalxform linear='1' blur='0.01'/>";
const JWILDFIRE: &str = "dialect='jwildfire'";
const STEERED: SamplingPlan = SamplingPlan {
    steered_share: Some(0.001),
    effort: 1.0,
};

fn flame(attributes: &str, xforms: &str, alpha: u8) -> Flame {
    let palette = format!("<color index='0' rgba='255 90 0 {alpha}'/>");
    format!("<flame {attributes}>{xforms}{palette}</flame>")
        .parse()
        .unwrap()
}

/// Starts a work on a device with the target's limits, so that the engine asks for the kernels that it would run.
fn start(target: &Target, shaders: &Shaders, flame: &Flame, work: Work, method: Method) {
    let mut gpu = Gpu::new(Recorder::new(target, shaders)).unwrap();
    gpu.tuning().unwrap().method = method;
    let exposure = Exposure::new(flame, &work).unwrap();
    gpu.start(Arc::new(work), &exposure, 0).unwrap();
}

fn every_pass(target: &Target) -> Shaders {
    let shaders = Shaders::default();
    let (opaque, weighted) = (
        XFORMS.replace("OPACITY", ""),
        XFORMS.replace("OPACITY", "opacity='0.5'"),
    );
    let colored = XFORMS.replace("OPACITY", "color_type='TARGET' targetcolor='0 0 1'");
    // The larger picture has too many tiles for one level of bins.
    let mut flames = Vec::from_iter(["size='640 480'", "size='3840 2160'"].into_iter().flat_map(
        |size| {
            [(&opaque, 255), (&weighted, 255), (&weighted, 99)]
                .map(|(xforms, alpha)| flame(size, xforms, alpha))
        },
    ));
    flames.extend(
        [
            "background_type='GRADIENT_2X2' cam_pitch='1'",
            "sld_render_enabled='1'",
        ]
        .map(|settings| {
            flame(
                &format!("{JWILDFIRE} size='640 480' {settings}"),
                &colored,
                255,
            )
        }),
    );
    let mut entries = BTreeSet::from(recorder::ENTRIES);
    if target.f64() != F64Support::Absent {
        let mut wide = flames[0].clone();
        wide.precision = Some(Precision::F64);
        flames.push(wide);
        entries.insert("probe");
    }

    let recorder = Recorder::new(target, &shaders);
    for flame in &flames {
        let work = |plan| Work::of_any_size(flame, plan).unwrap();
        for method in [Method::Direct, Method::Deferred] {
            start(target, &shaders, flame, work(SamplingPlan::PLAIN), method);
        }
        if !flame.solid.enabled {
            start(target, &shaders, flame, work(STEERED), Method::Direct);
        }
        recorder.record(Pass::Tone(
            &ToneMap::new(flame, Format::default()).unwrap().routine,
        ));
    }
    for pass in [
        Pass::Light,
        Pass::Spread,
        Pass::FilterRows,
        Pass::FilterColumns,
        Pass::FilterSquare,
    ] {
        recorder.record(pass);
    }
    let names = BTreeSet::from_iter(shaders.all().iter().map(|shader| shader.entry));
    assert_eq!(names, entries);
    shaders
}

/// A flame with an xform for each variation. A tilted camera makes their z count too.
fn flame_of(variations: &[Variation], precision: Precision) -> Flame {
    let subflame = "<flame><xform weight='1' julia='1'/><color index='0' rgb='9 9 9'/></flame>";
    let subflame = String::from_iter(subflame.bytes().map(|byte| format!("{byte:02X}")));
    let xforms = String::from_iter(variations.iter().map(|variation| {
        let name = &variation.name;
        let subflames = variation
            .resources
            .iter()
            .filter(|&&(_, kind)| kind == ResourceKind::Flame);
        let subflames = String::from_iter(
            subflames.map(|(resource, _)| format!(" {name}_{resource}='{subflame}'")),
        );
        let other = if *name == "linear3D" {
            ""
        } else {
            "linear3D='0.5'"
        };
        format!("<xform weight='1' {name}='0.5' {other}{subflames}/>")
    }));
    let mut flame = flame("size='64 64'", &xforms, 255);
    flame.view.pitch = 1.0;
    flame.precision = Some(precision);
    flame
}

fn record_variations(
    target: &Target,
    shaders: &Shaders,
    variations: &[Variation],
    precision: Precision,
) {
    let flame = flame_of(variations, precision);
    match Work::new(&[(&flame, 1.0)]) {
        // The CPU takes over a work that needs true f64, which neither system has.
        Ok(mut work) => {
            work.arithmetic.needs_true_f64 = false;
            start(target, shaders, &flame, work, Method::Direct);
        }
        Err(error) if variations.len() == 1 => panic!("{}: {error}", variations[0].name),
        // Together they pass one of a flame's limits.
        Err(_) => {
            for half in variations.chunks(variations.len().div_ceil(2)) {
                record_variations(target, shaders, half, precision);
            }
        }
    }
}

fn every_variation(target: &Target) -> Shaders {
    let shaders = Shaders::default();
    for some in flamewright_shaders::variations().chunks(16) {
        record_variations(target, &shaders, some, Precision::F32);
    }
    shaders
}

/// In f64 each operation is a call of one of a few functions, which these variations reach between them.
fn some_variations_in_f64(target: &Target) -> Shaders {
    let shaders = Shaders::default();
    for some in flamewright_shaders::variations().chunks(8).step_by(14) {
        record_variations(target, &shaders, some, Precision::F64);
    }
    shaders
}

fn directx_leaves_f64_to_the_cpu_and_compiles_none_of_it() -> Result<(), Failed> {
    let (mut flame, shaders) = (
        flame("size='64 64'", &XFORMS.replace("OPACITY", ""), 255),
        Shaders::default(),
    );
    flame.precision = Some(Precision::F64);
    let mut gpu = Gpu::new(Recorder::new(target::DXC, &shaders))?;
    let before = shaders.all().len();
    let reason = gpu.refusal(&Work::new(&[(&flame, 1.0)])?)?;
    assert!(reason.is_some_and(|reason| reason.contains("has no f64")));
    assert_eq!(shaders.all().len(), before);
    Ok(())
}

fn main() {
    type Set = fn(&Target) -> Shaders;
    type Applies = fn(&Target) -> bool;
    // The optional features change only the passes, so one target of each language does for the variations.
    let sets: [(_, Set, Applies); 3] = [
        ("every_pass", every_pass, |_| true),
        ("every_variation", every_variation, |target| {
            !target.features.is_empty()
        }),
        ("some_variations_in_f64", some_variations_in_f64, |target| {
            !target.features.is_empty() && target.f64() != F64Support::Absent
        }),
    ];
    let mut trials = vec![Trial::test(
        "directx_leaves_f64_to_the_cpu_and_compiles_none_of_it",
        directx_leaves_f64_to_the_cpu_and_compiles_none_of_it,
    )];
    for (name, shaders, applies) in sets {
        for target in TARGETS.iter().filter(|target| applies(target)) {
            trials.push(Trial::test(
                format!("{}::{name}_translates", target.name),
                move || {
                    shaders(target)
                        .all()
                        .iter()
                        .try_for_each(|shader| target.translate(shader).map(drop))
                },
            ));
        }
        let compile = move || {
            shaders(target::DXC)
                .all()
                .iter()
                .try_for_each(target::compile_with_dxc)
        };
        trials.extend(applies(target::DXC).then(|| {
            Trial::test(format!("dxc::{name}_compiles"), compile)
                .with_ignored_flag(!target::has_dxc())
        }));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
