fn inside(a: u32, b: u32) -> bool {
    let x = u64(a >> 1);
    let y = u64(b >> 1);
    return x * x + y * y < (u64(1) << 62);
}
