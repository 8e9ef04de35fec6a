//! How much each keyframe counts at one time.

/// The weights of one, two or four keyframes. They add up to 1, and some are negative beyond the keyframes or on a
/// smooth curve.
#[derive(Debug, Clone, Copy)]
pub struct Weights {
    pub each: [f64; 4],
    /// How far the time is from the keyframe before it, at 0, to the keyframe after it, at 1.
    pub progress: f64,
    /// The index of the keyframe that the time is nearest to.
    pub nearest: usize,
}

impl Weights {
    /// The weights at progress `u` between the middle two keyframes. Four keyframes lie on a Catmull–Rom curve.
    pub fn new(keys: usize, u: f64) -> Self {
        let v = 1.0 - u;
        let ease = |x: f64| x * (0.5 + x * (2.0 - 1.5 * x));
        let each = if keys == 4 {
            [-u * v * v / 2.0, ease(v), ease(u), -u * u * v / 2.0]
        } else {
            [v, u, 0.0, 0.0]
        };
        Self {
            each,
            progress: u,
            nearest: (keys - 1) / 2 + usize::from(keys > 1 && u >= 0.5),
        }
    }

    /// The weighted mean. Equal values give exactly that value, which the renderer's fast paths depend on.
    pub fn mix(self, values: impl IntoIterator<Item = f64>) -> f64 {
        let mut values = values.into_iter();
        let first = values.next().unwrap_or(0.0);
        values
            .zip(&self.each[1..])
            .fold(first, |sum, (value, weight)| sum + weight * (value - first))
    }
}
