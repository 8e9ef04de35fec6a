//! The xaos grid. Only the cells in view are laid out, so it takes any number of xforms.

use eframe::egui::{Align2, Button, FontId, Rect, ScrollArea, Ui, Vec2, vec2};
use flamewright_editor::xforms::{Which, set_xaos, xaos};
use flamewright_flame::Flame;

use crate::widgets::field;
use crate::{theme, triangles};

const CELL: Vec2 = vec2(46.0, 23.0);
/// The room for the xforms' numbers, which stay in view.
const HEADER: Vec2 = vec2(32.0, 20.0);

pub fn show(ui: &mut Ui, flame: &mut Flame) {
    ui.label("After the xform of a row, the weight of each column's xform is multiplied by the cell. Right-click switches a cell between 0 and 1.");
    if ui
        .add_enabled(
            flame.layers[0]
                .xforms
                .iter()
                .any(|xform| !xform.chaos.is_empty()),
            Button::new("Set all to 1"),
        )
        .clicked()
    {
        flame.layers[0]
            .xforms
            .iter_mut()
            .for_each(|xform| xform.chaos.clear());
    }
    let count = flame.layers[0].xforms.len();
    ScrollArea::both()
        .auto_shrink(false)
        .show_viewport(ui, |ui, viewport| {
            let origin = ui.max_rect().min;
            ui.set_min_size(HEADER + CELL * count as f32);
            let in_view = |axis: usize| {
                (viewport.min[axis] / CELL[axis]) as usize
                    ..((viewport.max[axis] / CELL[axis]) as usize + 1).min(count)
            };
            let cell = |from: usize, to: usize| {
                Rect::from_min_size(
                    origin + HEADER + CELL * vec2(to as f32, from as f32),
                    CELL - vec2(3.0, 3.0),
                )
            };
            for (from, to) in in_view(1).flat_map(|from| in_view(0).map(move |to| (from, to))) {
                let before = xaos(flame, from, to);
                let mut factor = before;
                let mut child = ui.new_child(
                    eframe::egui::UiBuilder::new()
                        .scope_id(ui.scope_id().with((from, to)))
                        .max_rect(cell(from, to)),
                );
                child.spacing_mut().button_padding.x = 1.0;
                let look = &mut child.visuals_mut().widgets.inactive;
                match before {
                    0.0 => {
                        (look.weak_bg_fill, look.fg_stroke.color) =
                            (theme::STAGE, look.fg_stroke.color.gamma_multiply(0.5))
                    }
                    1.0 => (),
                    _ => look.fg_stroke.color = theme::ACCENT,
                }
                let response = child.put(cell(from, to), field(&mut factor, 0.0..=1e6, 0.02));
                if response
                    .accessible_name(format!("From {} to {}", from + 1, to + 1))
                    .secondary_clicked()
                {
                    factor = f64::from(before == 0.0);
                }
                if factor != before {
                    set_xaos(flame, from, to, factor);
                }
            }

            let corner = origin + viewport.min.to_vec2();
            for (axis, band) in [
                vec2(viewport.width(), HEADER.y),
                vec2(HEADER.x, viewport.height()),
            ]
            .into_iter()
            .enumerate()
            {
                ui.painter()
                    .rect_filled(Rect::from_min_size(corner, band), 0.0, theme::PANEL);
                for index in in_view(axis) {
                    let mut place = corner + HEADER / 2.0;
                    place[axis] = cell(index, index).center()[axis];
                    let color = triangles::color(Which::Numbered(index));
                    ui.painter().text(
                        place,
                        Align2::CENTER_CENTER,
                        index + 1,
                        FontId::proportional(13.0),
                        color,
                    );
                }
            }
        });
}
