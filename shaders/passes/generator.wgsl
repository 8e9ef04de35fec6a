// The walkers' random numbers. core/engine/src/generator.rs explains them and gives the same bits.

// The value, the carry and the multiplier.
var<private> generator: vec3u;

fn scramble(word: u32) -> u32 {
    var x = (word ^ (word >> 16)) * 0x7feb352du;
    x = (x ^ (x >> 15)) * 0x846ca68bu;
    return x ^ (x >> 16);
}

// The top 23 bits as a fraction.
fn unit(draw: u32) -> f32 {
    return bitcast<f32>((draw >> 9) | 0x3f800000) - 1.0;
}

fn random() -> f32 {
    return unit(bits());
}
