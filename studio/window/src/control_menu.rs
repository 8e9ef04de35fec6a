//! The menu that a right click on a control opens: keys for its numbers, and Reset.

use eframe::egui::{Button, Context, Id, Popup, Pos2, Response, Stroke, Ui, vec2};
use flamewright_flame::track::{HasTracks, Slot, TrackTime};
use flamewright_flame::{IDENTITY, Term, Xform};

use crate::theme;
use crate::timeline::diamond;

/// Half the width of the mark on a control that has a track, in points.
const MARK: f32 = 4.5;

/// Tells all controls which time of its tracks the edited flame shows.
pub fn set_time(context: &Context, time: TrackTime) {
    context.data_mut(|data| data.insert_temp(Id::NULL, time));
}

/// Gives a control its menu, and marks it if it has a track. The control edits the numbers `slots` of `owner`.
/// Returns whether the user chose Reset.
pub fn show(control: &Response, owner: Option<&mut dyn HasTracks>, slots: &[Slot]) -> bool {
    let context = &control.ctx;
    let time: TrackTime = context
        .data(|data| data.get_temp(Id::NULL))
        .unwrap_or_default();
    let owner = owner.filter(|owner| slots.iter().all(|&slot| owner.number(slot).is_some()));
    let tracks = || {
        slots
            .iter()
            .filter_map(|&slot| owner.as_ref()?.tracks().get(slot))
    };
    let has_track = tracks().next().is_some();
    let has_key = tracks().any(|track| track.key_at(time.frame).is_some());
    if has_track {
        let fill = if has_key { theme::ACCENT } else { theme::PANEL };
        let center = control.rect.right_top() + vec2(-MARK, MARK);
        let painter = context
            .layer_painter(control.layer_id)
            .with_clip_rect(control.interact_rect);
        painter.add(diamond(center, MARK, fill, Stroke::new(1.0, theme::ACCENT)));
    }

    // A slider senses no clicks, and egui's own context menu would close a menu that the control is in.
    let id = control.id.with("menu");
    let click = context.input(|input| {
        input
            .pointer
            .interact_pos()
            .filter(|_| input.pointer.secondary_clicked())
    });
    let opened = click.filter(|_| control.contains_pointer());
    let Some(position) = opened.or(context.data(|data| data.get_temp::<Pos2>(id))) else {
        return false;
    };
    let mut is_open = true;
    let menu = Popup::menu(control)
        .id(id)
        .at_position(position)
        .open_bool(&mut is_open);
    let reset = menu.show(|ui| {
        if let Some(owner) = owner {
            key_buttons(ui, owner, slots, time, [has_track, has_key]);
            ui.separator();
        }
        ui.button("Reset").clicked()
    });
    context.data_mut(|data| match is_open {
        true => drop(data.insert_temp(id, position)),
        false => data.remove::<Pos2>(id),
    });
    reset.is_some_and(|reset| reset.inner)
}

/// Gives its menu to the control of one number of a variation.
pub fn show_for_term(control: &Response, term: &mut Term, name: &'static str, default: f64) {
    if show(control, Some(term), &[Slot::of(name)]) {
        term.set_number(Slot::of(name), default);
    }
}

/// Gives its menu to the control of the number at `index` in an affine. Keys are for all six numbers, so that any move
/// of the triangle is kept.
pub fn show_for_affine(control: &Response, xform: &mut Xform, is_post: bool, index: usize) {
    let name = if is_post { "post" } else { "coefs" };
    let slots: [Slot; 6] = std::array::from_fn(|index| Slot { name, index });
    if show(control, Some(xform), &slots) {
        xform.set_number(slots[index], IDENTITY[index]);
    }
}

fn key_buttons(
    ui: &mut Ui,
    owner: &mut dyn HasTracks,
    slots: &[Slot],
    time: TrackTime,
    [has_track, has_key]: [bool; 2],
) {
    let mut button = |label: &str, enabled: bool, tooltip: &str| {
        ui.add_enabled(enabled, Button::new(label))
            .on_hover_text(tooltip)
            .clicked()
    };
    let tooltip = "Animate this value: keep it as a key at the timeline's frame. From then on, changing it sets a key";
    if button("Set key", true, tooltip) {
        slots.iter().for_each(|&slot| owner.set_key(slot, time));
    }
    if button(
        "Remove key",
        has_key,
        "Remove the key at the timeline's frame",
    ) {
        for &slot in slots {
            owner.tracks_mut().remove_key(slot, time.frame);
        }
        // A value that differs from its track's would become a key again.
        owner.follow_tracks(&|track| track.at(time));
    }
    if button("Remove all keys", has_track, "Stop animating this value") {
        slots
            .iter()
            .for_each(|&slot| owner.tracks_mut().remove(slot));
    }
}
