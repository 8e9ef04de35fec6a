// The generator's step in plain WGSL, where the carry comes from 16-bit halves. No partial sum exceeds 32 bits.
fn bits() -> u32 {
    let low = generator & vec3u(0xffff);
    let high = generator >> vec3u(16);
    let first = high.x * low.z + ((low.x * low.z + low.y) >> 16) + high.y;
    let second = low.x * high.z + (first & 0xffff);
    generator.x = generator.x * generator.z + generator.y;
    generator.y = high.x * high.z + (first >> 16) + (second >> 16);
    return generator.x;
}
