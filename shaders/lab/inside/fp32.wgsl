fn inside(a: u32, b: u32) -> bool {
    let p = vec2f(vec2u(a, b) >> vec2u(8)) * 0x1p-24f;
    return p.x * p.x + p.y * p.y < 1.0;
}
