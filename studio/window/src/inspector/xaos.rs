//! The xaos grid. Only the factors in view are laid out, so it works with any number of xforms.

use std::ops::Range;

use eframe::egui::{Align2, Button, FontId, Pos2, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use flamewright_editor::xforms::{XformId, set_xaos, xaos};
use flamewright_flame::Layer;

use crate::selection::xform_color;
use crate::theme;
use crate::widgets::field;

/// The distance from one field of the grid to the next.
const PITCH: Vec2 = vec2(46.0, 23.0);
/// The size of the headers with the xforms' numbers, which stay in view while the grid scrolls.
const HEADER: Vec2 = vec2(32.0, 20.0);

/// Where the grid is on screen, and which part of it is in view.
struct GridLayout {
    origin: Pos2,
    /// The part in view, relative to `origin`.
    viewport: Rect,
    xform_count: usize,
}

impl GridLayout {
    /// The columns (axis 0) or rows (axis 1) that are in view.
    fn in_view(&self, axis: usize) -> Range<usize> {
        let [first, last] = [self.viewport.min, self.viewport.max]
            .map(|corner| (corner[axis] / PITCH[axis]) as usize);
        first..(last + 1).min(self.xform_count)
    }

    fn field_rect(&self, from: usize, to: usize) -> Rect {
        let corner = self.origin + HEADER + PITCH * vec2(to as f32, from as f32);
        Rect::from_min_size(corner, PITCH - vec2(3.0, 3.0))
    }
}

pub fn show(ui: &mut Ui, layer: &mut Layer) {
    ui.label(
        "Each number multiplies the weight of its column's xform right after its row's xform was used. \
         Right-click a number to switch it between 0 and 1.",
    );
    let has_xaos = layer.xforms.iter().any(|xform| !xform.chaos.is_empty());
    if ui
        .add_enabled(has_xaos, Button::new("Set all to 1"))
        .on_hover_text("Clear the xaos, so that any xform can follow any other")
        .clicked()
    {
        layer
            .xforms
            .iter_mut()
            .for_each(|xform| xform.chaos.clear());
    }
    ScrollArea::both()
        .auto_shrink(false)
        .show_viewport(ui, |ui, viewport| {
            let grid = GridLayout {
                origin: ui.max_rect().min,
                viewport,
                xform_count: layer.xforms.len(),
            };
            ui.set_min_size(HEADER + PITCH * grid.xform_count as f32);
            for from in grid.in_view(1) {
                for to in grid.in_view(0) {
                    show_factor(ui, grid.field_rect(from, to), layer, from, to);
                }
            }
            paint_headers(ui, &grid);
        });
}

fn show_factor(ui: &mut Ui, rect: Rect, layer: &mut Layer, from: usize, to: usize) {
    let before = xaos(layer, from, to);
    let mut ui = ui.new_child(
        UiBuilder::new()
            .scope_id(ui.scope_id().with((from, to)))
            .max_rect(rect),
    );
    ui.spacing_mut().button_padding.x = 1.0;
    let visuals = &mut ui.visuals_mut().widgets.inactive;
    if before == 0.0 {
        visuals.weak_bg_fill = theme::BACKDROP;
        visuals.fg_stroke.color = visuals.fg_stroke.color.gamma_multiply(0.5);
    } else if before != 1.0 {
        visuals.fg_stroke.color = theme::ACCENT;
    }
    let mut factor = before;
    let response = ui.put(rect, field(&mut factor, 0.0..=1e6, 0.02));
    if response
        .accessible_name(format!("From {} to {}", from + 1, to + 1))
        .on_hover_text(format!(
            "Multiplies the weight of xform {} after xform {}",
            to + 1,
            from + 1
        ))
        .secondary_clicked()
    {
        factor = f64::from(before == 0.0);
    }
    if factor != before {
        set_xaos(layer, from, to, factor);
    }
}

fn paint_headers(ui: &Ui, grid: &GridLayout) {
    let (painter, corner) = (ui.painter(), grid.origin + grid.viewport.min.to_vec2());
    let sizes = [
        vec2(grid.viewport.width(), HEADER.y),
        vec2(HEADER.x, grid.viewport.height()),
    ];
    for (axis, size) in sizes.into_iter().enumerate() {
        painter.rect_filled(Rect::from_min_size(corner, size), 0.0, theme::PANEL);
        for index in grid.in_view(axis) {
            let mut center = corner + HEADER / 2.0;
            center[axis] = grid.field_rect(index, index).center()[axis];
            let (font, color) = (
                FontId::proportional(13.0),
                xform_color(XformId::Numbered(index)),
            );
            painter.text(center, Align2::CENTER_CENTER, index + 1, font, color);
        }
    }
}
