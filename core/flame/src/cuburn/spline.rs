//! The curve that cuburn draws through the knots of one number.

/// The numbers that cuburn's GPU code takes for magnitudes, by the ends of their names.
const MAGNITUDES: &str = "magnitude.x magnitude.y opacity camera.scale blob_low blob_high blob_waves perspective_dist \
    julian_power julian_dist juliascope_power juliascope_dist super_shape_n1 parabola_height parabola_width bent2_x \
    bent2_y cell_size cpow_r cpow_power curve_xlength curve_ylength oscilloscope_frequency oscilloscope_amplitude \
    wedge_count waves2_scalex waves2_scaley waves2_freqx waves2_freqy";
/// A magnitude moves on a logarithmic scale above this size, and on a linear one below.
const SMALL: f64 = 1.0 / 16.0;
/// The velocities at the ends act through two more knots, which stand so far before time 0 and after time 1.
const MARGIN: f64 = 2.0;
/// The most numbers in one list, which is several times what cuburn has room for.
pub const MOST_NUMBERS: usize = 256;

/// The value of the number `name` at a time from 0 to 1, in an animation that lasts `duration` loops.
///
/// The list is two values, or a value and a velocity for each end and then the time and the value of each knot between.
pub fn value(name: &str, list: &[f64], time: f64, duration: f64) -> Option<f64> {
    let (mut knots, velocities) = match list.as_chunks() {
        (&[[start, end]], []) => (vec![[0.0, start], [1.0, end]], [0.0; 2]),
        (&[[start, leaving], [end, arriving], ref between @ ..], []) => (
            [&[[0.0, start], [1.0, end]], between].concat(),
            [leaving * duration, arriving * duration],
        ),
        _ => return None,
    };
    knots.sort_by(|a, b| a[0].total_cmp(&b[0]));
    knots.dedup_by_key(|knot| knot[0]);
    let beyond =
        |[at, value]: [f64; 2], time: f64, velocity: f64| [time, value + (time - at) * velocity];
    if knots[0][0] >= 0.0 {
        knots.insert(0, beyond(knots[1], -MARGIN, velocities[0]));
    }
    if knots[knots.len() - 1][0] <= 1.0 {
        knots.push(beyond(knots[knots.len() - 2], 1.0 + MARGIN, velocities[1]));
    }
    let next = knots
        .partition_point(|knot| knot[0] < time)
        .clamp(2, knots.len() - 2);
    let [before, from, to, after] =
        [2, 1, 0, -1].map(|back: isize| knots[next.wrapping_add_signed(-back)]);
    if let Some(knot) = [from, to].into_iter().find(|knot| knot[0] == time) {
        return Some(knot[1]);
    }
    let length = to[0] - from[0];
    let slope = |[a, b]: [[f64; 2]; 2]| length * (b[1] - a[1]) / (b[0] - a[0]);
    let mut ends = [
        (from[1], slope([before, to])),
        (to[1], slope([from, after])),
    ];
    let is_magnitude = MAGNITUDES.split_whitespace().any(|end| name.ends_with(end));
    if is_magnitude {
        ends = ends.map(|(value, slope)| (compressed(value), slope / value.abs().max(SMALL)));
    }
    let ([(start, leaving), (end, arriving)], u) = (ends, (time - from[0]) / length);
    let value = start
        + (end - start) * u * u * (3.0 - 2.0 * u)
        + u * (1.0 - u) * ((1.0 - u) * leaving - u * arriving);
    Some(if is_magnitude { expanded(value) } else { value })
}

/// A magnitude on its scale, on which [`SMALL`] is 1 and each doubling adds 1.
fn compressed(value: f64) -> f64 {
    let size = value.abs() / SMALL;
    (if size > 1.0 { 1.0 + size.log2() } else { size }).copysign(value)
}

fn expanded(place: f64) -> f64 {
    let size = place.abs();
    SMALL
        * (if size > 1.0 {
            (size - 1.0).exp2()
        } else {
            size
        })
        .copysign(place)
}
