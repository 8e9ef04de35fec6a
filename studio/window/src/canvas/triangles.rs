//! Each xform's affine as a triangle over the picture.

mod axes;

use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Painter, Pos2, Rect, Response, Shape, Stroke, StrokeKind,
};
use flamewright_editor::camera::Point;
use flamewright_editor::triangle::{self, Drag, IDENTITY, TrianglePart};
use flamewright_editor::xforms::XformId;
use flamewright_flame::{Affine, Flame};

use super::screen::ScreenMap;
use crate::selection::{XformSelection, xform_color};

/// How near, in points, the pointer must come to a part of a triangle to grab it.
const REACH: f64 = 7.0;
/// To bring the triangles into view, the picture shrinks to no less than this share of its size.
const LEAST_SHRINK_FACTOR: f32 = 0.3;

/// A drag of the selected triangles.
struct TriangleDrag {
    part: TrianglePart,
    /// The selected affines as they were when the drag began.
    start: Vec<Affine>,
    /// The point of the plane at which the drag began.
    from: Point,
}

#[derive(Default)]
pub struct Triangles {
    hovered: Option<(XformId, TrianglePart)>,
    drag: Option<TriangleDrag>,
    /// The picture's shrink factor, and the entry, kind of affine and "Find" request that it was worked out for.
    shrink: Option<(f32, (u64, bool, u32))>,
}

fn corners(screen: ScreenMap, flame: &Flame, affine: &Affine) -> [Pos2; 3] {
    triangle::corners(affine).map(|corner| screen.position(flame, corner))
}

/// The corners on screen of every triangle of the edited layer, from the bottom to the top. The selected one is on top.
fn all_corners(
    screen: ScreenMap,
    flame: &Flame,
    selection: &XformSelection,
) -> Vec<(XformId, [Pos2; 3])> {
    let layer = selection.layer.of(flame);
    let others = XformId::all(layer).filter(|&id| id != selection.xform);
    let with_corners =
        |id: XformId| Some((id, corners(screen, flame, selection.affine(id.of(layer)?))));
    others
        .chain([selection.xform])
        .filter_map(with_corners)
        .collect()
}

/// The triangle and part at a position. The topmost wins, but any side or corner wins over an inside.
fn part_at(triangles: &[(XformId, [Pos2; 3])], position: Pos2) -> Option<(XformId, TrianglePart)> {
    let as_point = |position: Pos2| [position.x, position.y].map(f64::from);
    let mut hits = triangles.iter().rev().filter_map(|&(id, corners)| {
        Some((
            id,
            triangle::part_at(corners.map(as_point), as_point(position), REACH)?,
        ))
    });
    let edge = hits.clone().find(|&(_, part)| part != TrianglePart::Body);
    edge.or_else(|| hits.next())
}

impl Triangles {
    /// The factor by which `picture` must shrink for the triangles to lie within `bounds`. It is not worked out again
    /// while they are edited, so that the picture holds still.
    pub fn shrink_factor(
        &mut self,
        flame: &Flame,
        entry_id: u64,
        selection: &XformSelection,
        bounds: Rect,
        picture: Rect,
    ) -> f32 {
        let key = (entry_id, selection.post, selection.find_requests);
        if let Some((factor, _)) = self.shrink.filter(|shrink| shrink.1 == key) {
            return factor;
        }
        let half_size = bounds.shrink(24.0).size() / 2.0;
        let factor = all_corners(ScreenMap::new(picture, flame), flame, selection)
            .into_iter()
            .flat_map(|(_, corners)| corners)
            .map(|corner| (half_size / (corner - bounds.center()).abs()).min_elem())
            .fold(1.0, f32::min);
        self.shrink.insert((factor.max(LEAST_SHRINK_FACTOR), key)).0
    }

    /// Selects and drags triangles. Returns whether one is being dragged, in which case the camera must not move.
    pub fn interact(
        &mut self,
        response: &Response,
        screen: ScreenMap,
        flame: &mut Flame,
        selection: &mut XformSelection,
    ) -> bool {
        let (pressed_at, modifiers, primary) = response.ctx.input(|input| {
            let pointer = &input.pointer;
            (
                pointer.press_origin(),
                input.modifiers,
                pointer.primary_down(),
            )
        });
        let triangles = all_corners(screen, flame, selection);
        if !response.dragged() {
            self.drag = None;
            self.hovered = response
                .hover_pos()
                .and_then(|position| part_at(&triangles, position));
        } else if let Some(position) =
            pressed_at.filter(|_| response.drag_started() && primary && !modifiers.alt)
        {
            self.hovered = part_at(&triangles, position);
            self.drag = self.hovered.map(|(id, part)| {
                let keeps_others = modifiers.shift || selection.contains(id);
                let others = selection
                    .all()
                    .into_iter()
                    .filter(|&other| keeps_others && other != id);
                selection.select([id].into_iter().chain(others));
                TriangleDrag {
                    part,
                    start: selection.affines(selection.layer.of(flame)),
                    from: screen.point(flame, position),
                }
            });
        }
        if let Some((held, pointer)) = self.drag.as_ref().zip(response.interact_pointer_pos()) {
            let drag = Drag {
                part: held.part,
                from: held.from,
                to: screen.point(flame, pointer),
                snap: selection.snap != modifiers.command,
                pivot: selection.pivot.point(&held.start),
            };
            let mut affines = held.start.clone();
            drag.apply(&mut affines);
            selection.set_affines(selection.layer.of_mut(flame), affines);
        }
        if let Some((_, part)) = self.hovered {
            response.ctx.set_cursor_icon(match part {
                TrianglePart::Body => CursorIcon::Move,
                TrianglePart::Corner(_) => CursorIcon::Crosshair,
                TrianglePart::AxisSide => CursorIcon::Alias,
                TrianglePart::FarSide => CursorIcon::ResizeNwSe,
            });
        }
        self.drag.is_some()
    }

    pub fn paint(
        &self,
        painter: &Painter,
        screen: ScreenMap,
        flame: &Flame,
        selection: &XformSelection,
    ) {
        let faint = Stroke::new(1.0, Color32::from_white_alpha(40));
        painter.rect_stroke(screen.picture, 0.0, faint, StrokeKind::Outside);
        axes::paint(painter, screen, flame);
        painter.add(Shape::closed_line(
            corners(screen, flame, &IDENTITY).into(),
            faint,
        ));
        for (id, corners) in all_corners(screen, flame, selection) {
            let hovered = self.hovered.filter(|hovered| hovered.0 == id);
            let hovered = hovered.map(|(_, part)| part);
            paint_triangle(
                painter,
                corners,
                xform_color(id),
                selection.contains(id),
                hovered,
            );
        }
        let selected = selection.affines(selection.layer.of(flame));
        if let Some(pivot) = selection.pivot.point(&selected) {
            let pivot = screen.position(flame, pivot);
            painter.circle_stroke(pivot, 12.0, (3.5, Color32::from_black_alpha(170)));
            painter.circle_stroke(pivot, 12.0, (1.5, Color32::WHITE));
        }
    }
}

fn paint_triangle(
    painter: &Painter,
    corners: [Pos2; 3],
    color: Color32,
    selected: bool,
    hovered: Option<TrianglePart>,
) {
    let color = color.gamma_multiply(if selected || hovered.is_some() {
        1.0
    } else {
        0.9
    });
    let body_hovered = hovered == Some(TrianglePart::Body);
    if selected || body_hovered {
        let fill = color.gamma_multiply(if body_hovered { 0.2 } else { 0.1 });
        painter.add(Shape::convex_polygon(corners.into(), fill, Stroke::NONE));
    }
    let [origin, x_end, y_end] = corners;
    for (side, part) in [
        ([origin, x_end], TrianglePart::AxisSide),
        ([origin, y_end], TrianglePart::AxisSide),
        ([x_end, y_end], TrianglePart::FarSide),
    ] {
        let usual_width = if selected { 2.0 } else { 1.2 };
        let width = if hovered == Some(part) {
            3.0
        } else {
            usual_width
        };
        // A dark outline keeps the line visible on a bright flame.
        painter.line_segment(side, (width + 2.5, Color32::from_black_alpha(170)));
        painter.line_segment(side, (width, color));
    }
    for (corner, letter, part) in [
        (origin, "O", TrianglePart::Body),
        (x_end, "X", TrianglePart::Corner(0)),
        (y_end, "Y", TrianglePart::Corner(1)),
    ] {
        let is_hovered = hovered == Some(part);
        if selected {
            let (radius, font) = (
                if is_hovered { 9.0 } else { 7.5 },
                FontId::proportional(10.0),
            );
            painter.circle(corner, radius, Color32::from_gray(16), (1.5, color));
            painter.text(corner, Align2::CENTER_CENTER, letter, font, color);
        } else {
            painter.circle_filled(corner, if is_hovered { 4.5 } else { 2.5 }, color);
        }
    }
}
