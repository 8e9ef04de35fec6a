//! Lines over the picture that help to compose it. They are never rendered or saved with a flame.

use eframe::egui::{Color32, Painter, Rect, Ui, vec2};
use flamewright_editor::settings::Guide;

use crate::state::AppState;

const GUIDES: [(Guide, &str, &str); 5] = [
    (Guide::None, "No guides", "Show the picture alone"),
    (
        Guide::Center,
        "Centre lines",
        "Mark the middle of the picture",
    ),
    (
        Guide::Thirds,
        "Rule of thirds",
        "Divide each side into three",
    ),
    (
        Guide::GoldenRatio,
        "Golden ratio",
        "Divide each side at 38% and at 62%",
    ),
    (Guide::Diagonals, "Diagonals", "Join the opposite corners"),
];

pub fn show_choice(ui: &mut Ui, state: &mut AppState) {
    for (guide, title, tooltip) in GUIDES {
        let choice = ui.radio_value(&mut state.settings.guide, guide, title);
        if choice.on_hover_text(tooltip).changed() {
            state.save_settings();
        }
    }
}

pub fn paint(painter: &Painter, picture: Rect, guide: Guide) {
    let crosses = |shares: &[f32]| {
        let cross = |&share: &f32| [[(share, 0.0), (share, 1.0)], [(0.0, share), (1.0, share)]];
        shares.iter().flat_map(cross).collect()
    };
    let lines: Vec<_> = match guide {
        Guide::None => return,
        Guide::Center => crosses(&[0.5]),
        Guide::Thirds => crosses(&[1.0 / 3.0, 2.0 / 3.0]),
        Guide::GoldenRatio => crosses(&[0.382, 0.618]),
        Guide::Diagonals => vec![[(0.0, 0.0), (1.0, 1.0)], [(0.0, 1.0), (1.0, 0.0)]],
    };
    for line in lines {
        let ends = line.map(|(x, y)| picture.lerp_inside(vec2(x, y)));
        // A dark outline keeps the line visible on a bright flame.
        painter.line_segment(ends, (2.5, Color32::from_black_alpha(70)));
        painter.line_segment(ends, (1.0, Color32::from_white_alpha(130)));
    }
}
