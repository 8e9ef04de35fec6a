//! An xform's page Triangle: the numbers of its affines, and the steps that move the selected triangles.

use eframe::egui::{Button, Context, Key, Modifiers, RichText, Ui};
use flamewright_editor::motion::{Motion, Pivot};
use flamewright_editor::triangle::{IDENTITY, with_y_reversed};
use flamewright_flame::{Layer, Xform};

use crate::control_menu;
use crate::selection::XformSelection;
use crate::widgets::{ANY, action_button, heading, number, resettable};

/// Each corner of a triangle, with what its two numbers are.
const CORNERS: [(&str, &str); 3] = [
    ("X", "The corner X, measured from O"),
    ("Y", "The corner Y, measured from O"),
    ("O", "The corner O, which is the affine's offset"),
];

/// Like the other panels' rows, but with a narrow label, which leaves room for the buttons.
fn row(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.horizontal(|ui| {
            ui.set_min_width(48.0);
            ui.label(label);
        });
        controls(ui);
    });
}

/// How far one press of a button or a key moves, rotates and scales.
#[derive(Clone, Copy)]
pub struct Steps {
    distance: f64,
    degrees: f64,
    percent: f64,
}

impl Default for Steps {
    fn default() -> Self {
        Self {
            distance: 0.1,
            degrees: 15.0,
            percent: 125.0,
        }
    }
}

/// A button's text, its name, the keys that also press it, and what it does.
type StepButton = (&'static str, &'static str, &'static [Key], Motion);

impl Steps {
    /// The buttons that move, those that rotate and those that scale.
    fn buttons(self) -> [Vec<StepButton>; 3] {
        let (far, factor) = (self.distance, self.percent / 100.0);
        [
            vec![
                (
                    "Left",
                    "Move left",
                    &[Key::ArrowLeft],
                    Motion::Move([-far, 0.0]),
                ),
                (
                    "Right",
                    "Move right",
                    &[Key::ArrowRight],
                    Motion::Move([far, 0.0]),
                ),
                ("Up", "Move up", &[Key::ArrowUp], Motion::Move([0.0, -far])),
                (
                    "Down",
                    "Move down",
                    &[Key::ArrowDown],
                    Motion::Move([0.0, far]),
                ),
            ],
            vec![
                (
                    "Left",
                    "Rotate anticlockwise",
                    &[Key::Comma],
                    Motion::Rotate(-self.degrees),
                ),
                (
                    "Right",
                    "Rotate clockwise",
                    &[Key::Period],
                    Motion::Rotate(self.degrees),
                ),
            ],
            vec![
                (
                    "Shrink",
                    "Scale down",
                    &[Key::Minus],
                    Motion::Scale(factor.recip()),
                ),
                (
                    "Grow",
                    "Scale up",
                    &[Key::Plus, Key::Equals],
                    Motion::Scale(factor),
                ),
            ],
        ]
    }

    /// Moves the selected triangles by the keys that have been pressed, unless a control or a dialog has the keyboard.
    pub fn take_keys(self, context: &Context, layer: &mut Layer, selection: &XformSelection) {
        if context.memory(|memory| memory.focused().is_some() || memory.top_modal_layer().is_some())
        {
            return;
        }
        for (_, _, keys, motion) in self.buttons().into_iter().flatten() {
            let presses =
                |&key| context.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
            (0..keys.iter().map(presses).sum::<usize>())
                .for_each(|_| selection.apply(layer, motion));
        }
    }

    fn show(&mut self, ui: &mut Ui, layer: &mut Layer, selection: &XformSelection) {
        let (usual, buttons) = (Self::default(), self.buttons());
        let steps = [
            (
                "Move",
                "The distance of one step",
                &mut self.distance,
                usual.distance,
                0.0..=1e6,
                0.005,
            ),
            (
                "Rotate",
                "The degrees of one step",
                &mut self.degrees,
                usual.degrees,
                0.0..=360.0,
                0.5,
            ),
            (
                "Scale",
                "The size after one step up, in percent",
                &mut self.percent,
                usual.percent,
                1.0..=1e4,
                0.5,
            ),
        ];
        for ((label, tooltip, step, usual, limits, speed), buttons) in
            steps.into_iter().zip(buttons)
        {
            row(ui, label, |ui| {
                let field = number(ui, &format!("{label} step"), step, limits, speed);
                resettable(field, tooltip, step, usual);
                for (text, name, keys, motion) in buttons {
                    let tooltip = format!("{name} by the step. Key: {}", keys[0].name());
                    if action_button(ui, text, name, &tooltip, true) {
                        selection.apply(layer, motion);
                    }
                }
            });
        }
    }
}

pub fn show(ui: &mut Ui, layer: &mut Layer, selection: &mut XformSelection, steps: &mut Steps) {
    let Some(xform) = selection.xform.of_mut(layer) else {
        return;
    };
    ui.horizontal(|ui| show_kind(ui, xform, selection));
    let affine = selection.affine_mut(xform);
    let before = with_y_reversed(affine);
    let (mut shown, mut fields) = (before, Vec::new());
    for ((corner, tooltip), numbers) in CORNERS.into_iter().zip(shown.chunks_mut(2)) {
        row(ui, corner, |ui| {
            for (value, (axis, way)) in numbers
                .iter_mut()
                .zip([("x", "to the right"), ("y", "upwards")])
            {
                let field = number(ui, &format!("{corner} {axis}"), value, ANY, 0.005);
                fields.push(field.on_hover_text(format!("{tooltip}: {way}")));
            }
        });
    }
    if shown != before {
        *affine = with_y_reversed(&shown);
    }
    for (index, field) in fields.iter().enumerate() {
        control_menu::show_for_affine(field, xform, selection.post, index);
    }

    heading(
        ui,
        &match selection.others.len() {
            0 => "Steps".into(),
            others => format!("Steps for {} triangles", others + 1),
        },
    );
    steps.show(ui, layer, selection);
    row(ui, "Flip", |ui| {
        for (axis, text, tooltip) in [
            (0, "Horizontally", "Exchange left and right"),
            (1, "Vertically", "Exchange top and bottom"),
        ] {
            if action_button(
                ui,
                text,
                &format!("Flip {}", text.to_lowercase()),
                tooltip,
                true,
            ) {
                selection.apply(layer, Motion::Flip(axis));
            }
        }
    });
    show_pivot(ui, &mut selection.pivot);
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        if action_button(
            ui,
            "Reset triangle",
            "Reset triangle",
            "Make the selected affines leave each point where it is",
            true,
        ) {
            selection.set_affines(layer, std::iter::repeat(IDENTITY));
        }
    });
    if let Some(xform) = selection.xform.of_mut(layer) {
        let mut rotates = xform.animate != 0.0;
        let tooltip =
            "A loop turns this triangle once about its corner O. flam3 calls this animate";
        ui.add_space(8.0);
        if ui
            .checkbox(&mut rotates, "Rotates in a loop")
            .on_hover_text(tooltip)
            .changed()
        {
            xform.animate = f64::from(rotates);
        }
    }
}

/// Shows the choice between the affine and the post affine, and how triangles are dragged.
fn show_kind(ui: &mut Ui, xform: &Xform, selection: &mut XformSelection) {
    ui.selectable_value(&mut selection.post, false, RichText::new("Affine").strong())
        .on_hover_text("Edit the transform that acts before the variations");
    let post = if xform.post == IDENTITY {
        "Post affine"
    } else {
        "Post affine •"
    };
    ui.selectable_value(&mut selection.post, true, RichText::new(post).strong())
        .accessible_name("Post affine")
        .on_hover_text("Edit the post transform, which acts after the variations. A dot shows that it is in use");
    ui.checkbox(&mut selection.snap, "Snap")
        .on_hover_text("Snap dragged triangles to tenths and to 15°. Holding Ctrl reverses this");
    if action_button(ui, "Find", "Find", "Bring the triangles into view", true) {
        selection.find_requests += 1;
    }
}

fn show_pivot(ui: &mut Ui, pivot: &mut Pivot) {
    let point = if let Pivot::At(point) = *pivot {
        point
    } else {
        [0.0; 2]
    };
    row(ui, "Pivot", |ui| {
        for (choice, text, tooltip) in [
            (
                Pivot::Own,
                "Own O",
                "Rotate, scale and flip each triangle about its own corner O: the local pivot",
            ),
            (
                Pivot::Middle,
                "Middle",
                "Rotate, scale and flip about the middle of the selected triangles",
            ),
            (
                Pivot::At(point),
                "Point",
                "Rotate, scale and flip about a point, at first the origin: the world pivot",
            ),
        ] {
            if ui
                .add(Button::new(text).selected(*pivot == choice))
                .on_hover_text(tooltip)
                .clicked()
            {
                *pivot = choice;
            }
        }
    });
    if let Pivot::At([x, y]) = pivot {
        let mut upwards = 0.0 - *y;
        row(ui, "", |ui| {
            for (name, tooltip, value) in [
                (
                    "Pivot x",
                    "The pivot's distance to the right of the origin",
                    x,
                ),
                (
                    "Pivot y",
                    "The pivot's height above the origin",
                    &mut upwards,
                ),
            ] {
                resettable(number(ui, name, value, ANY, 0.005), tooltip, value, 0.0);
            }
        });
        *y = 0.0 - upwards;
    }
}
