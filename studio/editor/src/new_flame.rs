//! The blank flame that File > New starts with.

use flamewright_flame::{Flame, Layer};

use crate::{gradient, xforms};

/// A layer with one xform that leaves each point where it is.
pub(crate) fn blank_layer() -> Layer {
    let mut layer = Layer::default();
    if let Some((_, gradient)) = gradient::own_presets().next() {
        layer.palette = gradient.palette();
    }
    layer.xforms.push(xforms::linear(0.5, 0.0, 0.5));
    layer
}

/// A flame with one `linear` xform, which is where the tutorials of all flame editors begin.
pub fn new_flame() -> Flame {
    let mut flame = Flame::default();
    (flame.name, flame.size, flame.scale) = ("new flame".into(), [1920, 1280], 420.0);
    (flame.quality, flame.supersample, flame.tone.gamma) = (500.0, 2, 3.0);
    flame.layers = vec![blank_layer()];
    flame
}
