// The polynomial hash, onto [0, 1], that decides the layout of several Apophysis plugins.
fn integer_noise(n: i32) -> f32 {
    let folded = bitcast<u32>(n) ^ (bitcast<u32>(n) << 13u);
    let cubic = (15731u * folded * folded + 789221u) * folded + 1376312589u;
    return f32(cubic & 0x7fffffffu) / 2147483648.0;
}
