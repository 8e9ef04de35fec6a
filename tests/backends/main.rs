//! Every check runs on every backend. One that needs a device or a program that is absent shows as ignored.

mod counters;
mod deep;
mod experiments;
mod exports;
mod films;
mod flam3;
mod flames;
mod genomes;
mod jwildfire;
mod measures;
mod occupancy;
mod pictures;
mod probes;
mod properties;
mod random;
mod small_gpus;
mod variations;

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
    /// CUDA or wgpu. A software adapter will do.
    GpuBackend,
    RealGpu,
    /// A device that runs f64 code itself, which one under DirectX 12 does not.
    F64,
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
        probes::every_variation_matches_the_hosts_evaluation_of_its_source
        probes::whole_numbers_and_hidden_points_match_the_hosts_evaluation
        probes::loops_take_the_rounds_and_the_draws_of_their_definitions
        counters::the_histogram_holds_exactly_the_plotted_samples
        counters::a_cell_counts_on_past_a_trillion_and_every_word_boundary
        counters::a_point_that_always_diverges_is_plotted_every_fifth_step
        counters::a_seed_gives_the_same_pixels_however_the_batches_fall
        counters::a_picture_that_cannot_fit_is_refused_and_the_device_goes_on
        measures::weights_share_out_the_measure_of_a_gasket
        measures::a_gasket_along_z_shows_from_the_side
        measures::hidden_points_are_not_plotted
        measures::four_half_squares_fill_a_square_evenly
        measures::xaos_gives_the_stationary_shares_of_its_chain
        measures::opacity_weighs_samples_and_a_final_xforms_is_a_probability
        measures::final_xforms_follow_one_another
        measures::moments_have_their_own_cameras_palettes_and_weights
        measures::moments_have_their_own_odds
        measures::an_even_square_has_the_brightness_of_the_formula
        jwildfire::layers_share_the_iterations_and_have_their_own_weights_finals_and_palettes
        jwildfire::red_green_and_blue_come_from_variations_and_from_targets
        jwildfire::opacity_is_a_chance_and_a_hidden_point_stays_hidden
        jwildfire::post_symmetry_plots_its_first_arm_twice
        jwildfire::a_subflame_and_a_final_xform_remember_their_own_points
        jwildfire::tables_are_read_within_their_bounds
        jwildfire::a_loop_counts_to_a_number_of_the_run_and_is_stopped_if_it_never_ends
        jwildfire::the_background_has_its_gradient_and_what_its_xforms_paint
        jwildfire::a_solid_shows_its_nearest_surface_lit_and_in_shadow
        jwildfire::a_solids_samples_of_one_depth_do_not_mix_their_colors
        jwildfire::round_filters_keep_an_even_square_even
        jwildfire::a_point_that_is_not_a_number_is_lost_and_a_field_spoils_its_color
        deep::a_flame_far_from_the_origin_is_drawn_as_at_the_origin
        deep::walkers_come_back_from_nearer_the_origin_than_f32_reaches
        deep::a_view_a_million_times_deep_has_the_mass_and_the_colors_of_its_address
        deep::steering_follows_xaos_opacity_and_layers
        deep::steering_nudges_a_blur_through_a_final_xform
        deep::shallow_and_empty_views_are_sampled_plainly
        pictures::the_suite_agrees_with_the_cpu
        pictures::planted_mistakes_do_not_agree;
    F64:
        deep::f64_code_is_right_to_twelve_digits
        deep::variations_in_f64_match_the_hosts_evaluation;
    GpuBackend:
        counters::every_method_and_tuning_gives_the_same_histogram
        films::frames_agree_with_the_cpu_and_are_as_bright
        jwildfire::jwildfires_filters_glow_and_mixer_develop_as_on_the_cpu
        pictures::one_histogram_develops_as_on_the_cpu
        properties::any_flame_agrees_with_the_cpu;
    RealGpu:
        counters::a_trillion_samples_in_one_cell_are_all_counted;
    Flam3:
        exports::flam3_draws_what_is_written_for_it_as_we_draw_the_original
        films::frames_agree_with_flam3_animate
        flam3::early_clipping_agrees_with_flam3s
        flam3::our_flames_agree_with_flam3_render;
};

/// wgpu's checks run one at a time, because a software adapter already takes every core.
fn alone(kind: BackendKind) -> Option<impl Sized> {
    static ALONE: Mutex<()> = Mutex::new(());
    (kind == BackendKind::Wgpu).then(|| ALONE.lock())
}

/// A test that shows as ignored unless it `can_run`.
fn trial(name: impl Into<String>, can_run: bool, check: impl FnOnce() + Send + 'static) -> Trial {
    let run = move || {
        check();
        Ok(())
    };
    Trial::test(name, run).with_ignored_flag(!can_run)
}

/// All of [`CHECKS`] on one backend. With `plain`, wgpu does without its optional features.
fn backend_trials(kind: BackendKind, plain: bool, has_flam3: bool) -> Vec<Trial> {
    let device = kind
        .devices()
        .ok()
        .map(|mut devices| devices.swap_remove(0));
    let restrictions = Restrictions {
        without_features: plain,
        ..Restrictions::default()
    };
    let is_directx = kind == BackendKind::Wgpu
        && flamewright_wgpu::card(0).is_some_and(|card| card.api == wgpu::Backend::Dx12.to_str());
    let mut trials = Vec::new();
    for &(name, needs, check) in CHECKS {
        // The optional features change only arithmetic, which these modules check.
        let exact = [
            "probes",
            "counters",
            "measures",
            "jwildfire::a_solid",
            "deep::f64",
            "deep::variations",
            "deep::a_",
        ];
        if plain && !exact.iter().any(|module| name.starts_with(module)) {
            continue;
        }
        let can_run = match needs {
            Needs::GpuBackend | Needs::RealGpu if kind == BackendKind::Cpu => continue,
            Needs::Nothing | Needs::GpuBackend => device.is_some(),
            Needs::RealGpu => device.as_ref().is_some_and(|device| device.gpu),
            Needs::F64 => device.is_some() && !is_directx,
            Needs::Flam3 => device.is_some() && has_flam3,
        };
        let name = format!("{kind}{}::{name}", if plain { "_plain" } else { "" });
        trials.push(trial(name, can_run, move || {
            let _alone = alone(kind);
            check(kind.open_restricted(0, restrictions).unwrap().as_mut());
        }));
    }
    trials
}

fn experiment_trials(kind: BackendKind) -> Vec<Trial> {
    let (mut trials, has_device) = (Vec::new(), kind.devices().is_ok());
    let mut add = |name: &str, check: Box<dyn FnOnce(BackendKind) + Send>| {
        trials.push(trial(
            format!("{kind}::experiments::{name}"),
            has_device,
            move || {
                let _alone = alone(kind);
                check(kind);
            },
        ));
    };
    for experiment in measurements().filter(|experiment| experiment.backends.contains(&kind)) {
        let name = format!("{}_verifies_itself", experiment.name);
        add(
            &name,
            Box::new(|kind| experiments::verifies_itself(experiment, kind)),
        );
    }
    add(
        "pi_has_the_cpus_hits",
        Box::new(experiments::pi_has_the_cpus_hits_and_sums_those_of_several_devices),
    );
    if kind != BackendKind::Cpu {
        add(
            "many_tiles_are_sorted",
            Box::new(experiments::more_tiles_than_one_group_are_sorted),
        );
        add(
            "impossible_launches_are_refused",
            Box::new(experiments::impossible_launches_are_refused_by_their_limit),
        );
    }
    trials
}

fn small_gpu_trials(kind: BackendKind) -> Vec<Trial> {
    let device = kind
        .devices()
        .ok()
        .map(|mut devices| devices.swap_remove(0));
    let with_shared_memory = |(kib, size)| {
        // A software adapter has 32 KiB.
        let can_run = device
            .as_ref()
            .is_some_and(|device| device.gpu || kib <= 32);
        trial(
            format!(
                "{kind}::small_gpus::both_levels_of_bins_in_{kib}_kib_give_the_direct_histogram"
            ),
            can_run,
            move || {
                let _alone = alone(kind);
                small_gpus::both_levels_of_bins_give_the_direct_histogram(kind, kib, size);
            },
        )
    };
    let mut trials = Vec::from(small_gpus::SHARED_MEMORIES.map(with_shared_memory));
    trials.push(trial(
        format!("{kind}::small_gpus::small_buffers_give_the_same_histogram"),
        device.is_some(),
        move || {
            let _alone = alone(kind);
            small_gpus::small_buffers_give_the_same_histogram(kind);
        },
    ));
    trials
}

/// The checks that need no backend, or that open their own.
fn other_trials(has_flam3: bool) -> Vec<Trial> {
    let has_cuda = BackendKind::Cuda.devices().is_ok();
    vec![
        trial(
            "cpu::counters::threads_change_no_cell",
            true,
            counters::threads_change_no_cell,
        ),
        trial(
            "cpu::properties::any_flame_renders",
            true,
            properties::any_flame_renders,
        ),
        trial(
            "cpu::variations::all_99_agree_with_flam3_render",
            has_flam3,
            variations::all_99_agree_with_flam3_render,
        ),
        trial(
            "properties::writing_and_reading_changes_nothing",
            true,
            properties::writing_and_reading_changes_nothing,
        ),
        trial(
            "genomes::keyframes_are_those_of_flam3_genome",
            has_flam3,
            genomes::keyframes_are_those_of_flam3_genome,
        ),
        trial(
            "genomes::sequences_are_those_of_flam3_genome",
            has_flam3,
            genomes::sequences_are_those_of_flam3_genome,
        ),
        trial(
            "cuda::occupancy::the_calculator_agrees_with_the_driver",
            has_cuda,
            occupancy::agrees_with_the_driver,
        ),
    ]
}

fn main() {
    let has_flam3 = flam3::is_installed();
    let mut trials = other_trials(has_flam3);
    for kind in BackendKind::ALL {
        trials.extend(backend_trials(kind, false, has_flam3));
        trials.extend(experiment_trials(kind));
    }
    trials.extend(
        [BackendKind::Cuda, BackendKind::Wgpu]
            .into_iter()
            .flat_map(small_gpu_trials),
    );
    trials.extend(backend_trials(BackendKind::Wgpu, true, has_flam3));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
