//! Each xform's affine as a triangle over the picture.

use eframe::egui::ecolor::Hsva;
use eframe::egui::{Align2, Color32, CursorIcon, FontId, Pos2, Rect, Response, Shape, Stroke, Ui};
use flamewright_editor::camera::Point;
use flamewright_editor::triangle::{self, Grip, IDENTITY};
use flamewright_editor::xforms::Which;
use flamewright_flame::{Affine, Flame, Xform};

use crate::canvas::Screen;

/// How near, in points, the pointer must come to a part of a triangle.
const REACH: f64 = 7.0;
/// The picture shrinks to no less than this to bring the triangles into view.
const SMALLEST: f32 = 0.3;

/// Which triangle the inspector and the canvas are about.
#[derive(Debug, Clone, Copy)]
pub struct Selection {
    pub which: Which,
    /// The post affines, not those before the variations.
    pub post: bool,
    /// Without Ctrl held, which turns it the other way.
    pub snap: bool,
    /// Counts the requests to bring the triangles into view.
    pub fits: u32,
}

impl Selection {
    fn affine<'a>(&self, xform: &'a Xform) -> &'a Affine {
        if self.post { &xform.post } else { &xform.coefs }
    }

    pub fn affine_mut<'a>(&self, xform: &'a mut Xform) -> &'a mut Affine {
        if self.post {
            &mut xform.post
        } else {
            &mut xform.coefs
        }
    }
}

pub fn color(which: Which) -> Color32 {
    match which {
        Which::Numbered(index) => {
            Hsva::new((0.02 + index as f32 * 0.382).fract(), 0.85, 1.0, 1.0).into()
        }
        Which::Final(_) => Color32::WHITE,
    }
}

#[derive(Default)]
pub struct Triangles {
    hovered: Option<(Which, Grip)>,
    /// The part that is held, the affine as it was then, and the point of the plane that was pressed.
    held: Option<(Grip, Affine, Point)>,
    /// The share of its size that the picture has, and the page, the kind of affine and the request that it is for.
    overview: Option<(f32, (u64, bool, u32))>,
}

fn corners(screen: Screen, flame: &Flame, affine: &Affine) -> [Pos2; 3] {
    triangle::corners(affine).map(|corner| screen.position(flame, corner))
}

impl Triangles {
    /// How much to shrink the picture for the triangles to be in `room`. It holds still while they are edited.
    pub fn overview(
        &mut self,
        flame: &Flame,
        page: u64,
        selection: &Selection,
        room: Rect,
        picture: Rect,
    ) -> f32 {
        let key = (page, selection.post, selection.fits);
        let fit = || {
            let screen = Screen::new(picture, flame);
            let affines = Which::all(flame)
                .filter_map(|which| which.of(flame))
                .map(|xform| selection.affine(xform));
            let corners = affines.flat_map(|affine| corners(screen, flame, affine));
            let share = |corner: Pos2| {
                (room.shrink(24.0).size() / 2.0 / (corner - room.center()).abs()).min_elem()
            };
            corners.map(share).fold(1.0, f32::min).max(SMALLEST)
        };
        let kept = self.overview.filter(|overview| overview.1 == key);
        self.overview.insert(kept.unwrap_or_else(|| (fit(), key))).0
    }

    /// Says whether a triangle is held, so that the drag is not the camera's.
    pub fn interact(
        &mut self,
        ui: &Ui,
        response: &Response,
        screen: Screen,
        flame: &mut Flame,
        selection: &mut Selection,
    ) -> bool {
        let (pressed_at, modifiers, primary) = ui.input(|input| {
            (
                input.pointer.press_origin(),
                input.modifiers,
                input.pointer.primary_down(),
            )
        });
        let find = |position: Pos2| {
            let plain = |position: Pos2| [position.x, position.y].map(f64::from);
            let grip = |which: Which| {
                let corners = corners(screen, flame, selection.affine(which.of(flame)?)).map(plain);
                Some((which, triangle::grip_at(corners, plain(position), REACH)?))
            };
            // The chosen triangle lies on top, but another's edge wins over its inside.
            let found = || {
                [selection.which]
                    .into_iter()
                    .chain(Which::all(flame).rev())
                    .filter_map(grip)
            };
            found()
                .find(|&(_, grip)| grip != Grip::Body)
                .or_else(|| found().next())
        };
        if !response.dragged() {
            (self.held, self.hovered) = (None, response.hover_pos().and_then(find));
        } else if let Some(position) =
            pressed_at.filter(|_| response.drag_started() && primary && !modifiers.alt)
        {
            self.hovered = find(position);
            if let Some((which, grip)) = self.hovered {
                selection.which = which;
                self.held = which.of(flame).map(|xform| {
                    (
                        grip,
                        *selection.affine(xform),
                        screen.point(flame, position),
                    )
                });
            }
        }
        if let Some(((grip, start, from), to)) = self.held.zip(response.interact_pointer_pos()) {
            // A click alone chooses a triangle, and must not snap it.
            let (to, snap) = (screen.point(flame, to), selection.snap != modifiers.command);
            if let Some(xform) = selection.which.of_mut(flame) {
                *selection.affine_mut(xform) = if to == from {
                    start
                } else {
                    triangle::dragged(&start, grip, from, to, snap)
                };
            }
        }
        if let Some((_, grip)) = self.hovered {
            ui.ctx().set_cursor_icon(match grip {
                Grip::Body => CursorIcon::Move,
                Grip::Corner(_) => CursorIcon::Crosshair,
                Grip::Arm => CursorIcon::Alias,
                Grip::Rim => CursorIcon::ResizeNwSe,
            });
        }
        self.held.is_some()
    }

    pub fn paint(&self, ui: &Ui, screen: Screen, flame: &Flame, selection: &Selection) {
        let painter = ui.painter();
        let faint = Stroke::new(1.0, Color32::from_white_alpha(40));
        painter.rect_stroke(
            screen.picture,
            0.0,
            faint,
            eframe::egui::StrokeKind::Outside,
        );
        let [origin, x_end, y_end] = corners(screen, flame, &IDENTITY);
        painter.add(Shape::closed_line(vec![origin, x_end, y_end], faint));

        for which in Which::all(flame)
            .filter(|&which| which != selection.which)
            .chain([selection.which])
        {
            let Some(xform) = which.of(flame) else {
                continue;
            };
            let [origin, x_end, y_end] = corners(screen, flame, selection.affine(xform));
            let (chosen, grip) = (
                which == selection.which,
                self.hovered
                    .filter(|hovered| hovered.0 == which)
                    .map(|hovered| hovered.1),
            );
            let color =
                color(which).gamma_multiply(if chosen || grip.is_some() { 1.0 } else { 0.9 });
            if chosen || grip == Some(Grip::Body) {
                let fill = color.gamma_multiply(if grip == Some(Grip::Body) { 0.2 } else { 0.1 });
                painter.add(Shape::convex_polygon(
                    vec![origin, x_end, y_end],
                    fill,
                    Stroke::NONE,
                ));
            }
            for (side, part) in [
                ([origin, x_end], Grip::Arm),
                ([origin, y_end], Grip::Arm),
                ([x_end, y_end], Grip::Rim),
            ] {
                let width = if grip == Some(part) {
                    3.0
                } else {
                    1.2 + 0.8 * f32::from(chosen)
                };
                // A dark edge keeps the line visible on a bright flame.
                painter.line_segment(side, (width + 2.5, Color32::from_black_alpha(170)));
                painter.line_segment(side, (width, color));
            }
            for (corner, letter, part) in [
                (origin, "O", Grip::Body),
                (x_end, "X", Grip::Corner(0)),
                (y_end, "Y", Grip::Corner(1)),
            ] {
                if chosen {
                    painter.circle(
                        corner,
                        if grip == Some(part) { 9.0 } else { 7.5 },
                        Color32::from_gray(16),
                        (1.5, color),
                    );
                    painter.text(
                        corner,
                        Align2::CENTER_CENTER,
                        letter,
                        FontId::proportional(10.0),
                        color,
                    );
                } else {
                    painter.circle_filled(
                        corner,
                        if grip == Some(part) { 4.5 } else { 2.5 },
                        color,
                    );
                }
            }
        }
    }
}
