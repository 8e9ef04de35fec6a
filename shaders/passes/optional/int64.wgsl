// The generator's step where there are 64-bit integers.
fn bits() -> u32 {
    let product = u64(generator.x) * u64(generator.z) + u64(generator.y);
    generator.x = u32(product);
    generator.y = u32(product >> 32);
    return generator.x;
}
