//! The list of mouse gestures that F1 shows.

use eframe::egui::{Context, Grid, Window};

use crate::command::Command;
use crate::widgets::heading;

/// Sections of gestures, each gesture with its effect.
const GESTURES: [(&str, &[(&str, &str)]); 3] = [
    (
        "The picture",
        &[
            ("Drag", "pan"),
            ("Wheel", "zoom at the cursor"),
            ("Shift + wheel", "zoom in fine steps"),
            ("Z, then drag", "zoom to a box"),
            ("Alt or right button + drag", "rotate"),
            ("Ctrl + rotate", "snap to 15°"),
            ("Ctrl + drag", "turn the camera in 3D"),
        ],
    ),
    (
        "Triangles, in the Xforms tab",
        &[
            ("Drag the inside or O", "move"),
            ("Drag X or Y", "stretch and skew"),
            ("Drag a side from O", "rotate"),
            ("Drag the side from X to Y", "scale"),
            ("Ctrl", "snap to tenths and 15°"),
            ("Shift + click", "select several"),
            ("Arrow keys", "move by the step"),
            (", and .", "rotate by the step"),
            ("− and +", "scale by the step"),
        ],
    ),
    (
        "Elsewhere",
        &[
            ("Drag or click a number", "change it, or type a new one"),
            ("Right-click a number", "reset it, or set a key"),
            ("Drag a thumbnail", "reorder the flames"),
            (
                "Drop a file",
                "open its flames or palettes (not under Wayland)",
            ),
        ],
    ),
];

pub fn show(context: &Context, open: &mut bool) {
    let window = Window::new(Command::Help.label())
        .open(open)
        .collapsible(false)
        .resizable(false)
        .default_pos([220.0, 90.0]);
    window.show(context, |ui| {
        for (title, gestures) in GESTURES {
            heading(ui, title);
            Grid::new(title).min_col_width(170.0).show(ui, |ui| {
                for (gesture, effect) in gestures {
                    ui.weak(*gesture);
                    ui.label(*effect);
                    ui.end_row();
                }
            });
        }
    });
}
