//! The flame that "New flame" adds.

use flamewright_flame::{Flame, Layer};

use crate::{gradient, xforms};

/// A Sierpinski gasket, which shows at once what moving a triangle does.
pub fn new_flame() -> Flame {
    let mut layer = Layer::default();
    if let Some((_, gradient)) = gradient::own_presets().next() {
        layer.palette = gradient.palette();
    }
    for (color, x, y) in [(0.0, -0.6, 0.5), (0.5, 0.0, -0.5), (1.0, 0.6, 0.5)] {
        let mut xform = xforms::linear(1.0, color, 0.5);
        xform.coefs = [0.5, 0.0, 0.0, 0.5, x, y];
        layer.xforms.push(xform);
    }
    let mut flame = Flame::default();
    (flame.name, flame.size, flame.scale) = ("new flame".into(), [1920, 1080], 360.0);
    (flame.quality, flame.supersample, flame.tone.gamma) = (500.0, 2, 3.0);
    flame.layers = vec![layer];
    flame
}
