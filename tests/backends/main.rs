//! Every check runs on every backend. One that needs a device or a program that is absent shows as ignored.

mod counters;
mod experiments;
mod films;
mod flam3;
mod flames;
mod genomes;
mod measures;
mod occupancy;
mod pictures;
mod probes;
mod properties;
mod random;

use std::sync::Mutex;

use flamewright_auto::BackendKind;
use flamewright_engine::Backend;
use flamewright_engine::gpu::Restrictions;
use flamewright_lab::experiments::measurements;
use libtest_mimic::{Arguments, Trial};

/// What a check needs beside its backend.
#[derive(Clone, Copy)]
enum Needs {
    Nothing,
    /// The passes that CUDA and wgpu share, if only in software.
    GpuBackend,
    RealGpu,
    Flam3,
}

type Check = (&'static str, Needs, fn(&mut dyn Backend));

macro_rules! checks {
    ($($needs:ident: $($module:ident::$name:ident)*;)*) => {
        &[$($((concat!(stringify!($module), "::", stringify!($name)), Needs::$needs, $module::$name),)*)*]
    };
}

const CHECKS: &[Check] = checks! {
    Nothing:
        probes::generators_give_the_hosts_bits_for_5000_rounds
        probes::every_variation_gives_the_value_of_its_definition
        probes::whole_numbers_and_hidden_points_follow_their_definitions
        probes::loops_take_the_rounds_and_the_draws_of_their_definitions
        counters::the_histogram_holds_exactly_the_plotted_samples
        counters::a_cell_counts_on_past_a_trillion_and_every_word_boundary
        counters::a_point_that_always_diverges_is_plotted_every_fifth_step
        counters::a_seed_gives_the_same_pixels_however_the_batches_fall
        counters::a_picture_that_cannot_fit_is_refused_and_the_device_goes_on
        measures::weights_share_out_the_measure_of_a_gasket
        measures::a_gasket_in_depth_shows_from_the_side
        measures::hidden_points_are_not_plotted
        measures::four_half_squares_fill_a_square_evenly
        measures::xaos_gives_the_stationary_shares_of_its_chain
        measures::opacity_weighs_samples_and_a_final_xforms_is_a_probability
        measures::final_xforms_follow_one_another
        measures::moments_have_their_own_cameras_palettes_and_weights
        measures::moments_have_their_own_odds
        measures::an_even_square_has_the_brightness_of_the_formula
        pictures::the_suite_agrees_with_the_cpu
        pictures::planted_mistakes_do_not_agree;
    GpuBackend:
        counters::every_method_and_tuning_gives_the_same_histogram
        films::frames_agree_with_the_cpu_and_are_as_bright
        pictures::one_histogram_develops_as_on_the_cpu
        properties::any_flame_agrees_with_the_cpu;
    RealGpu:
        counters::a_trillion_samples_in_one_cell_are_all_counted;
    Flam3:
        films::frames_agree_with_flam3_animate
        flam3::our_flames_agree_with_flam3_render;
};

/// wgpu's checks run one at a time, because a software adapter already takes every core.
fn alone(kind: BackendKind) -> Option<impl Sized> {
    static ALONE: Mutex<()> = Mutex::new(());
    (kind == BackendKind::Wgpu).then(|| ALONE.lock())
}

fn main() {
    let flam3 = flam3::is_installed();
    let mut trials = Vec::new();
    // wgpu runs twice: as it would for a user, and with none of its optional features.
    for (kind, plain) in [
        (BackendKind::Cuda, false),
        (BackendKind::Wgpu, false),
        (BackendKind::Wgpu, true),
        (BackendKind::Cpu, false),
    ] {
        let device = kind
            .devices()
            .ok()
            .map(|mut devices| devices.swap_remove(0));
        for &(name, needs, check) in CHECKS {
            // The optional features change only arithmetic that these three check exactly.
            if plain
                && !["probes", "counters", "measures"]
                    .iter()
                    .any(|module| name.starts_with(module))
            {
                continue;
            }
            let runs = match needs {
                Needs::GpuBackend | Needs::RealGpu if kind == BackendKind::Cpu => continue,
                Needs::Nothing | Needs::GpuBackend => device.is_some(),
                Needs::RealGpu => device.as_ref().is_some_and(|device| device.gpu),
                Needs::Flam3 => device.is_some() && flam3,
            };
            let run = move || {
                let _alone = alone(kind);
                let mut backend = if plain {
                    let restrictions = Restrictions {
                        without_features: true,
                        ..Restrictions::default()
                    };
                    kind.open_restricted(0, restrictions)?
                } else {
                    kind.open(0)?
                };
                check(backend.as_mut());
                Ok(())
            };
            trials.push(
                Trial::test(
                    format!("{kind}{}::{name}", if plain { "_plain" } else { "" }),
                    run,
                )
                .with_ignored_flag(!runs),
            );
        }
    }
    for kind in BackendKind::ALL {
        let mut add = |name: &str, check: Box<dyn FnOnce() + Send>| {
            let run = move || {
                let _alone = alone(kind);
                check();
                Ok(())
            };
            trials.push(
                Trial::test(format!("{kind}::experiments::{name}"), run)
                    .with_ignored_flag(kind.devices().is_err()),
            );
        };
        for experiment in measurements().filter(|experiment| experiment.backends.contains(&kind)) {
            add(
                &format!("{}_verifies_itself", experiment.name),
                Box::new(move || experiments::verifies_itself(experiment, kind)),
            );
        }
        add(
            "pi_has_the_cpus_hits",
            Box::new(move || {
                experiments::pi_has_the_cpus_hits_and_sums_those_of_several_devices(kind)
            }),
        );
        if kind != BackendKind::Cpu {
            add(
                "impossible_launches_are_refused",
                Box::new(move || experiments::impossible_launches_are_refused_by_their_limit(kind)),
            );
        }
    }
    let single = |name: &str, check: fn()| {
        Trial::test(name, move || {
            check();
            Ok(())
        })
    };
    trials.push(single(
        "cpu::counters::threads_change_no_cell",
        counters::threads_change_no_cell,
    ));
    trials.push(single(
        "cpu::properties::any_flame_renders",
        properties::any_flame_renders,
    ));
    trials.push(single(
        "properties::writing_and_reading_changes_nothing",
        properties::writing_and_reading_changes_nothing,
    ));
    let genomes = [
        single(
            "genomes::keyframes_are_those_of_flam3_genome",
            genomes::keyframes_are_those_of_flam3_genome,
        ),
        single(
            "genomes::sequences_are_those_of_flam3_genome",
            genomes::sequences_are_those_of_flam3_genome,
        ),
    ];
    trials.extend(genomes.map(|trial| trial.with_ignored_flag(!flam3)));
    let driver = single(
        "cuda::occupancy::the_calculator_agrees_with_the_driver",
        occupancy::agrees_with_the_driver,
    );
    trials.push(driver.with_ignored_flag(BackendKind::Cuda.devices().is_err()));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
