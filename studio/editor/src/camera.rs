//! Moving a flame's camera. A place in the frame is in the flame's own pixels, from the middle, with y down.

use std::f64::consts::{PI, TAU};

use flamewright_engine::Error;
use flamewright_engine::work::Work;
use flamewright_flame::Flame;

pub type Point = [f64; 2];

/// Keeps zooming within what a render accepts.
const SCALES: [f64; 2] = [1e-6, 1e12];

fn turned([x, y]: Point, degrees: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [cos * x - sin * y, sin * x + cos * y]
}

pub fn to_frame(flame: &Flame, [x, y]: Point) -> Point {
    turned([x - flame.center[0], y - flame.center[1]], flame.rotate)
        .map(|part| part * flame.pixels_per_unit())
}

pub fn to_plane(flame: &Flame, place: Point) -> Point {
    let [x, y] = turned(
        place.map(|part| part / flame.pixels_per_unit()),
        -flame.rotate,
    );
    [flame.center[0] + x, flame.center[1] + y]
}

/// Moves the picture by so many pixels.
pub fn pan(flame: &mut Flame, by: Point) {
    flame.center = to_plane(flame, by.map(|part| -part));
}

/// Magnifies, keeping what is at `place` there. It changes the scale, because `zoom` would also change the quality.
pub fn zoom_at(flame: &mut Flame, place: Point, factor: f64) {
    let held = to_plane(flame, place);
    flame.scale = (flame.scale * factor).clamp(SCALES[0], SCALES[1]);
    let [x, y] = to_frame(flame, held);
    pan(flame, [place[0] - x, place[1] - y]);
}

/// Turns the picture clockwise about its middle.
pub fn turn(flame: &mut Flame, degrees: f64) {
    flame.rotate = (flame.rotate + degrees + 180.0).rem_euclid(360.0) - 180.0;
}

/// Turns the flame in space by a drag of so many radians across and down the picture, however that is rotated.
pub fn orbit(flame: &mut Flame, by: Point) {
    let [across, down] = turned(by, -flame.rotate);
    let wrapped = |radians: f64| (radians + PI).rem_euclid(TAU) - PI;
    (flame.view.yaw, flame.view.pitch) = (
        wrapped(flame.view.yaw + across),
        wrapped(flame.view.pitch - down),
    );
}

/// Centres and scales the camera on the bulk of the flame's visible points. False if they have no extent.
pub fn fit(flame: &mut Flame) -> Result<bool, Error> {
    let places: Vec<_> = sample(flame)?
        .into_iter()
        .map(|point| turned(point, flame.rotate))
        .collect();
    if places.len() < 100 {
        return Ok(false);
    }
    let [across, down] = [0, 1].map(|axis| {
        let mut sorted: Vec<_> = places.iter().map(|place| place[axis]).collect();
        sorted.sort_by(f64::total_cmp);
        let at = |share: f64| sorted[(share * (sorted.len() - 1) as f64) as usize];
        // Many flames thin out without end, so the edges are held to within a multiple of the bulk.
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
        flame.center = turned(
            [across, down].map(|[low, high]| (low + high) / 2.0),
            -flame.rotate,
        );
    }
    Ok(found)
}

/// A few thousand plotted points, from the definitions of the xforms.
fn sample(flame: &Flame) -> Result<Vec<Point>, Error> {
    const WALKERS: usize = 16;
    const FUSE: usize = 100;
    const STEPS: usize = 400;
    let work = Work::new(&[(flame, 1.0)])?;
    let (program, moment) = (&work.program, &work.moments[0]);
    let mut random = fastrand::Rng::with_seed(0);
    let good = |point: &[f64]| point[0].abs() < 1e10 && point[1].abs() < 1e10;
    let mut points = Vec::new();
    for _ in 0..WALKERS {
        let (mut point, mut previous) = (vec![f64::NAN; program.xform.values()], None);
        for step in 0..FUSE + STEPS {
            if !good(&point) {
                point.fill(0.0);
                point[..2].fill_with(|| 2.0 * random.f64() - 1.0);
            }
            let mut left = random.f64() * flame.layers[0].odds_after(previous).sum::<f64>();
            let chosen = flame.layers[0].odds_after(previous).position(|odds| {
                left -= odds;
                left < 0.0
            });
            previous = chosen;
            let mut weight =
                program
                    .xform
                    .evaluate(work.record(0, chosen.unwrap_or(0)), &mut point, || {
                        random.f64()
                    });
            let mut shown = point.clone();
            if random.f32() < moment.final_probability {
                weight *= program
                    .final_xform
                    .evaluate(&moment.final_record, &mut shown, || random.f64());
            }
            if step >= FUSE && weight > 0.0 && good(&point) && good(&shown) {
                points.push([shown[0], shown[1]]);
            }
        }
    }
    Ok(points)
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
        let place = to_frame(&flame, [0.9, 0.2]);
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
        let [x, y] = to_frame(&square, [51.0, -6.0]);
        assert!((x + 28.0).abs() < 1.0 && (y - 28.0).abs() < 1.0, "{x} {y}");
        assert!(
            !fit(&mut flame(
                r#"<xform weight="1" linear="1" coefs="0 0 0 0 1 1"/>"#
            ))
            .unwrap()
        );
    }
}
