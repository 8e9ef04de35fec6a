//! Chooses between f32 and f64. The choice follows from the flame, so all devices make the same.

use flamewright_flame::{Film, Flame, Precision};

use crate::backend::Probe;
use crate::sampling::SamplingPlan;
use crate::survey::{self, affordable};
use crate::work::Work;
use crate::{Backend, Error};

/// Coordinates that lie further apart than this many pixels show as stripes.
const COARSEST_PIXELS: f64 = 1.0 / 16.0;
/// Variations add up numbers of about 1, so even points near the origin are no finer than those this far out.
const LEAST_MAGNITUDE: f64 = 0.5;
/// The relative error of a pair of f32s.
const PAIR_EPSILON: f64 = 1.0 / (1_u64 << 44) as f64;
/// Trajectories start round the origin unless the flame lies further from it than this.
const FAR: f64 = 256.0;
/// The square of a coordinate underflows in f32 below the first size, and the coordinate shows again above the second.
const UNDERFLOW: [f64; 2] = [1e-19, 1e-6];
/// The walkers that are watched for that, and the steps of each.
const UNDERFLOW_WALKERS: u64 = 8;
const UNDERFLOW_STEPS: usize = 4000;

/// How a work's points are computed.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Arithmetic {
    pub precision: Precision,
    /// The point round which trajectories start.
    pub origin: [f64; 2],
    /// Pairs of f32s lack the range or the digits that the flame needs.
    pub needs_true_f64: bool,
}

impl Arithmetic {
    /// What a flame needs, or what it asks for. `work` is the flame's in f32.
    pub(crate) fn of(flame: &Flame, work: &Work) -> Result<Self, Error> {
        if flame.precision == Some(Precision::F32) {
            return Ok(Self::default());
        }
        let shows = |magnitude: f64, epsilon: f64| {
            magnitude * epsilon * flame.pixels_per_unit() > COARSEST_PIXELS
        };
        let of_camera = size_of(flame.center).max(LEAST_MAGNITUDE);
        // Only a long translation can put the walkers far out, so most flames need no survey.
        let xforms = flame.drawn_layers().flat_map(|layer| &layer.xforms);
        let translations = xforms
            .flat_map(|xform| [xform.coefs, xform.post])
            .map(|[.., e, f]| size_of([e, f]));
        let longest = translations.fold(0.0, f64::max);
        let is_suspect = longest > FAR / 16.0
            && (shows(longest, f32::EPSILON.into()) || flame.precision.is_some());
        let middle = if is_suspect {
            median(work, flame)
        } else {
            [0.0; 2]
        };
        let magnitude = of_camera.max(size_of(middle));
        if shows(magnitude, f64::EPSILON / 8.0) {
            return Err(Error::Limit(
                "the zoom is too deep even for f64, whose numbers here are more than half a pixel apart".into(),
            ));
        }
        let underflows = underflows(work, flame);
        if flame.precision.is_none() && !underflows && !shows(magnitude, f32::EPSILON.into()) {
            return Ok(Self::default());
        }
        Ok(Self {
            precision: Precision::F64,
            origin: middle.map(|part| {
                if size_of(middle) > FAR {
                    (part as f32).into()
                } else {
                    0.0
                }
            }),
            needs_true_f64: underflows || shows(magnitude, PAIR_EPSILON),
        })
    }
}

/// The precision of all frames of a film: the highest that any of its flames needs.
pub fn of_film(film: &Film) -> Result<Precision, Error> {
    film.extremes().try_fold(Precision::F32, |highest, flame| {
        let work = Work::of_any_size(&flame, SamplingPlan::PLAIN)?;
        Ok(highest.max(work.arithmetic.precision))
    })
}

fn size_of([x, y]: [f64; 2]) -> f64 {
    x.abs().max(y.abs())
}

/// The middle of the walkers, before any final xform.
fn median(work: &Work, flame: &Flame) -> [f64; 2] {
    let visits: Vec<_> = survey::steps(work, flame, affordable(work, 200))
        .take(affordable(work, 800))
        .collect();
    [0, 1].map(|axis| {
        let mut sorted: Vec<_> = visits
            .iter()
            .map(|visit| visit.point[axis])
            .filter(|&part| survey::is_sound(part))
            .collect();
        sorted.sort_by(f64::total_cmp);
        sorted.get(sorted.len() / 2).copied().unwrap_or(0.0)
    })
}

/// Whether walkers come so near the origin or an axis that f32 would leave them on it, though they return from there.
fn underflows(work: &Work, flame: &Flame) -> bool {
    flame.drawn_layers().enumerate().any(|(number, layer)| {
        // A place, and the coordinates that must stay 0 for it to be a trap.
        let is_trap = |&(place, axes): &([f64; 2], &[usize])| {
            let mut chosen =
                (0..layer.xforms.len()).filter(|&xform| layer.xforms[xform].weight > 0.0);
            chosen.all(|xform| {
                let mut values = vec![0.0; work.program.xform.values()];
                values[..2].copy_from_slice(&place);
                work.program.xform.evaluate(
                    work.record(number * work.times(), xform),
                    &mut values,
                    || 0.37,
                );
                axes.iter().all(|&axis| values[axis].abs() < UNDERFLOW[0])
            })
        };
        let returns = |(_, axes): ([f64; 2], &[usize])| {
            (0..UNDERFLOW_WALKERS).any(|walker| {
                let steps = survey::walk(work, number, layer, walker)
                    .take(affordable(work, UNDERFLOW_STEPS));
                let mut sizes = steps.map(|visit| {
                    axes.iter()
                        .map(|&axis| visit.point[axis].abs())
                        .fold(0.0, f64::max)
                });
                sizes.any(|size| 0.0 < size && size < UNDERFLOW[0])
                    && sizes.any(|size| size > UNDERFLOW[1])
            })
        };
        let places: [(_, &[usize]); 3] = [
            ([0.0, 0.0], &[0, 1]),
            ([0.0, 0.37], &[0]),
            ([0.37, 0.0], &[1]),
        ];
        places.into_iter().filter(is_trap).any(returns)
    })
}

/// Each coordinate is a sum of identities, whose rounding errors are magnified until f32 would show them.
const PROBED_FLAME: &str = r#"<flame><xform weight="1" identities="1"/><color index="0" rgb="0 0 0"/>
<variation name="identities">fn variation(p: vec2f, w: f32) -> vec2f {
    let q = p / 3.0;
    let turned = cis(q.x);
    let x = dot(turned, turned) - 1.0 + atan2(turned.y, turned.x) - q.x + fract(q.y + 7.0) - q.y;
    let y = exp(log(q.y)) - q.y + sqrt(q.x) * sqrt(q.x) - q.x + 1.0 / (1.0 / q.y) - q.y;
    return 1e12 * vec2f(x, y);
}</variation></flame>"#;

/// Whether a device's f64 code is right to twelve digits. A driver may take shortcuts that lose them.
pub fn passes_probe(backend: &mut dyn Backend) -> Result<bool, Error> {
    let mut flame: Flame = PROBED_FLAME.parse()?;
    flame.precision = Some(Precision::F64);
    let probes = Vec::from_iter((1..=256).map(|n| Probe {
        point: [n as f32 / 37.0, (257 - n) as f32 / 91.0, 0.0],
        ..Probe::default()
    }));
    let probed = backend.probe(&Work::new(&[(&flame, 1.0)])?, 0, 0, &probes)?;
    Ok(probed
        .iter()
        .flat_map(|probed| &probed.point[..2])
        .all(|error| error.abs() < 1.0))
}
