fn inside(a: u32, b: u32) -> bool {
    let x = f64(a >> 6) * f64(0x1p-26);
    let y = f64(b >> 6) * f64(0x1p-26);
    return x * x + y * y < f64(1);
}
