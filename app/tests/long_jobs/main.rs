//! Prints, checkpoints, films, shards and farms, with the real program, which is really killed.

mod checkpoints;
mod cluster;
#[path = "../common/mod.rs"]
mod common;
mod deep;
mod farms;
mod films;
mod prints;
mod self_tests;
mod sharing;
mod videos;
mod workdir;

use flamewright_auto::BackendKind;
use libtest_mimic::{Arguments, Trial};

macro_rules! trials {
    ($possible:expr; $($module:ident::$name:ident)*) => {
        [$(Trial::test(concat!(stringify!($module), "::", stringify!($name)), || {
            $module::$name();
            Ok(())
        })
        .with_ignored_flag(!$possible)),*]
    };
}

fn main() {
    let (wgpu, slurm) = (BackendKind::Wgpu.devices().is_ok(), cluster::is_possible());
    let mut all = Vec::from(trials! {
        true;
        prints::strips_develop_the_pixels_of_the_whole
        prints::a_print_is_the_picture_that_would_have_fitted
        prints::the_shards_of_a_solid_merge_into_its_nearest_surface
        prints::a_time_is_divided_among_strips_and_passes
        checkpoints::a_checkpoint_changes_no_pixel_and_develops_with_another_tone
        checkpoints::a_higher_quality_adds_samples_that_are_new
        checkpoints::a_broken_or_foreign_file_is_refused_and_left_alone
        checkpoints::a_checkpoint_needs_no_other_file_and_no_flag
        checkpoints::a_checkpoint_of_format_1_still_opens
        checkpoints::a_large_checkpoint_is_saved_resumed_and_merged_whole
        checkpoints::a_killed_render_goes_on_from_its_last_save
        films::a_killed_film_goes_on_with_the_frames_that_are_left
        films::only_whole_frames_of_the_same_film_are_kept
        films::shards_make_the_frames_of_the_whole
        films::mistakes_are_told_before_any_frame
        sharing::shards_merge_into_the_whole_and_only_once
        deep::a_deep_view_is_drawn_without_any_option_and_options_override_the_choices
        deep::a_deep_view_with_too_few_samples_gets_a_warning
        deep::steered_checkpoints_go_on_and_merge
        deep::a_dive_has_one_precision_and_an_even_pace_and_light
        deep::a_dive_into_the_saved_view_ends_at_its_still
    });
    all.extend(trials! {
        cfg!(unix);
        checkpoints::ctrl_c_sigterm_and_sighup_save_at_once
        checkpoints::a_render_under_nohup_outlives_a_hangup
        checkpoints::a_full_disk_spoils_no_file
        prints::an_interrupted_print_goes_on_in_other_strips
    });
    all.extend(trials! {
        wgpu;
        prints::strips_with_different_samples_show_no_seam
        sharing::a_checkpoint_moves_between_backends
        sharing::two_backends_share_a_still
        films::two_backends_share_a_film
    });
    all.extend(trials! {
        wgpu && cfg!(target_os = "linux");
        self_tests::a_report_tests_each_gpu_and_a_wrong_verdict_is_remembered_until_the_next
    });
    let script = std::process::Command::new("script")
        .arg("-V")
        .output()
        .is_ok();
    all.extend(
        trials! { script && cfg!(target_os = "linux"); checkpoints::closing_the_terminal_saves },
    );
    let ffmpeg = videos::is_possible();
    all.extend(trials! {
        ffmpeg;
        videos::each_kind_of_video_has_its_frames_colours_and_tags
        videos::a_track_follows_a_band_and_the_video_carries_the_sound
        videos::a_film_without_its_first_or_last_frame_is_refused
        videos::finished_frames_encode_to_the_same_video_and_others_are_refused
    });
    all.extend(trials! { ffmpeg && cfg!(target_os = "linux"); videos::a_dying_ffmpeg_or_a_full_disk_spoils_no_file });
    all.extend(trials! { slurm; farms::a_farm_submits_a_killed_shard_again_and_nothing_else });
    all.extend(trials! { slurm && ffmpeg; farms::a_farm_encodes_a_film_and_renders_only_lost_frames_again });
    libtest_mimic::run(&Arguments::from_args(), all).exit();
}
