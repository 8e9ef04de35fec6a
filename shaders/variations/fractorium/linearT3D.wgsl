// Raises each coordinate to a power of its own, and keeps its sign.

override linearT3D_powX: f32 = 1.0; //! also: lT_powX
override linearT3D_powY: f32 = 1.0; //! also: lT_powY
override linearT3D_powZ: f32 = 1.0; //! also: lT_powZ

fn variation(p: vec3f, w: f32) -> vec3f {
    let size = w * pow(abs(p), vec3f(linearT3D_powX, linearT3D_powY, linearT3D_powZ));
    return select(size, -size, p < vec3f(0.0));
}
