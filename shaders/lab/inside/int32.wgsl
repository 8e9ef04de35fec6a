fn inside(a: u32, b: u32) -> bool {
    let p = vec2u(a, b) >> vec2u(17);
    return dot(p, p + 1) < (1u << 30);
}
