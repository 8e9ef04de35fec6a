// Raises each coordinate to a power of its own, and keeps its sign.

override linearT_powX: f32 = 1.2;
override linearT_powY: f32 = 0.9;

fn variation(p: vec2f, w: f32) -> vec2f {
    let size = w * pow(abs(p), vec2f(linearT_powX, linearT_powY));
    return select(size, -size, p < vec2f(0.0));
}
