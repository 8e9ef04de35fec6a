//! Moving a flame's camera.
//!
//! A point of the *plane* is in the flame's units. A *place* in the picture is in pixels of the flame's own size,
//! measured from the middle, with y pointing down.

use std::f64::consts::{PI, TAU};

use flamewright_engine::Error;
use flamewright_flame::Flame;

pub type Point = [f64; 2];

/// The least and the greatest scale that zooming reaches. A render accepts all between them.
const SCALES: [f64; 2] = [1e-6, 1e12];

fn rotated([x, y]: Point, degrees: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [cos * x - sin * y, sin * x + cos * y]
}

/// The place in the picture at which a point of the plane is drawn.
pub fn to_picture(flame: &Flame, [x, y]: Point) -> Point {
    rotated([x - flame.center[0], y - flame.center[1]], flame.rotate)
        .map(|part| part * flame.pixels_per_unit())
}

/// The point of the plane that is drawn at a place in the picture.
pub fn to_plane(flame: &Flame, place: Point) -> Point {
    let [x, y] = rotated(
        place.map(|part| part / flame.pixels_per_unit()),
        -flame.rotate,
    );
    [flame.center[0] + x, flame.center[1] + y]
}

/// Moves the picture `by` a number of pixels.
pub fn pan(flame: &mut Flame, by: Point) {
    flame.center = to_plane(flame, by.map(|part| -part));
}

/// Magnifies the picture about `place`. It changes `scale` and not `zoom`, which would also change the quality.
pub fn zoom_at(flame: &mut Flame, place: Point, factor: f64) {
    let held = to_plane(flame, place);
    flame.scale = (flame.scale * factor).clamp(SCALES[0], SCALES[1]);
    let [x, y] = to_picture(flame, held);
    pan(flame, [place[0] - x, place[1] - y]);
}

/// Centres the picture on the box between two places, and magnifies it until the box just fits.
pub fn zoom_to_box(flame: &mut Flame, [from, to]: [Point; 2]) {
    flame.center = to_plane(flame, [0, 1].map(|axis| from[axis].midpoint(to[axis])));
    let [across, down] =
        [0, 1].map(|axis| f64::from(flame.size[axis]) / (to[axis] - from[axis]).abs());
    zoom_at(flame, [0.0; 2], across.min(down));
}

/// Sets the picture's clockwise rotation about its middle, brought into the range from −180° to 180°.
pub fn set_rotation(flame: &mut Flame, degrees: f64) {
    flame.rotate = (degrees + 180.0).rem_euclid(360.0) - 180.0;
}

/// The settings that panning, zooming and rotating change.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Framing {
    center: Point,
    scale: f64,
    zoom: f64,
    rotate: f64,
}

impl Framing {
    pub fn of(flame: &Flame) -> Self {
        Self {
            center: flame.center,
            scale: flame.scale,
            zoom: flame.zoom,
            rotate: flame.rotate,
        }
    }

    pub fn apply_to(self, flame: &mut Flame) {
        (flame.center, flame.scale) = (self.center, self.scale);
        (flame.zoom, flame.rotate) = (self.zoom, self.rotate);
    }
}

/// Changes the 3D camera's yaw and pitch by a drag across and down the screen, in radians.
pub fn orbit(flame: &mut Flame, by: Point) {
    let [across, down] = rotated(by, -flame.rotate);
    let wrapped = |radians: f64| (radians + PI).rem_euclid(TAU) - PI;
    (flame.view.yaw, flame.view.pitch) = (
        wrapped(flame.view.yaw + across),
        wrapped(flame.view.pitch - down),
    );
}

/// Centres and scales the camera on the bulk of the flame's visible points. Returns false if they have no extent.
pub fn fit(flame: &mut Flame) -> Result<bool, Error> {
    let places: Vec<_> = flamewright_engine::survey::plotted_points(flame)?
        .into_iter()
        .map(|point| rotated(point, flame.rotate))
        .collect();
    if places.len() < 100 {
        return Ok(false);
    }
    let [across, down] = [0, 1].map(|axis| {
        let mut sorted: Vec<_> = places.iter().map(|place| place[axis]).collect();
        sorted.sort_by(f64::total_cmp);
        let at = |share: f64| sorted[(share * (sorted.len() - 1) as f64) as usize];
        // Many flames have sparse points at any distance, so the edges are kept near the middle 80% of the points.
        let reach = 0.6 * (at(0.9) - at(0.1));
        [
            at(0.005).max(at(0.1) - reach),
            at(0.995).min(at(0.9) + reach),
        ]
    });
    let fill = |[low, high]: [f64; 2], side: u32| 0.92 * f64::from(side) / (high - low);
    let scale = fill(across, flame.size[0]).min(fill(down, flame.size[1])) / flame.zoom.exp2();
    let found = (SCALES[0]..1e7).contains(&scale);
    if found {
        flame.scale = scale;
        flame.center = rotated(
            [across, down].map(|[low, high]| (low + high) / 2.0),
            -flame.rotate,
        );
    }
    Ok(found)
}

/// Like [`fit`], and the flame's `zoom` no longer multiplies its samples.
pub fn fit_without_zoom(flame: &mut Flame) -> Result<bool, Error> {
    flame.scale *= std::mem::take(&mut flame.zoom).exp2();
    fit(flame)
}

#[cfg(test)]
mod tests {
    use flamewright_auto::BackendKind;
    use flamewright_engine::picture;

    use super::*;

    fn flame(xforms: &str) -> Flame {
        let camera = r#"size="80 60" center="0.2 -0.1" scale="20" zoom="0.5" rotate="30" filter="0" estimator_radius="0""#;
        format!(r#"<flame {camera}>{xforms}<color index="0" rgb="255 255 255"/></flame>"#)
            .parse()
            .unwrap()
    }

    #[test]
    fn a_point_is_drawn_where_the_camera_says_also_after_zooming_at_it() {
        let mut flame = flame(r#"<xform weight="1" linear="1" coefs="0 0 0 0 0.9 0.2"/>"#);
        let place = to_picture(&flame, [0.9, 0.2]);
        for _ in 0..2 {
            let image = picture(BackendKind::Cpu.open(0).unwrap().as_mut(), &flame, 0).unwrap();
            let lit = image
                .bytes()
                .chunks(4)
                .position(|pixel| pixel[0] > 0)
                .unwrap();
            assert_eq!(
                [lit % 80, lit / 80],
                [(40.0 + place[0]) as usize, (30.0 + place[1]) as usize]
            );
            zoom_at(&mut flame, place, 3.0);
        }
    }

    #[test]
    fn fitting_finds_a_square_and_leaves_a_dot_alone() {
        let mut square =
            flame(r#"<xform weight="1" square="2" coefs="1 0 0 1 0 0" post="1 0 0 1 50 -7"/>"#);
        square.rotate = 90.0;
        assert!(fit(&mut square).unwrap());
        let [x, y] = to_picture(&square, [51.0, -6.0]);
        assert!((x + 28.0).abs() < 1.0 && (y - 28.0).abs() < 1.0, "{x} {y}");
        assert!(
            !fit(&mut flame(
                r#"<xform weight="1" linear="1" coefs="0 0 0 0 1 1"/>"#
            ))
            .unwrap()
        );
    }
}
