// A slice through a foam of spheres, made by inverting, turning and folding space.
//! uses: pattern

fn foam_turn(v: vec3f, time: f32) -> vec3f {
    let angles = 0.05 * time + vec3f(1.0, 2.0, 3.0);
    let tilted = tumbled(v, -angles.x, angles.y);
    return vec3f(turned(tilted.xy, -angles.z), tilted.z);
}

fn apollonian_foam(at: vec2f, time: f32) -> vec3f {
    let x = foam_turn(vec3f(1.0, 0.0, 0.0), time);
    let y = foam_turn(vec3f(0.0, 1.0, 0.0), time);
    let turn = mat3x3f(x, y, cross(x, y));
    let growth = 1.2 + 0.1 * sin(0.1 * time);
    var v = turn * vec3f((4.0 + 0.5 * sin(0.3 * time)) * at, 0.0);
    for (var i = 0; i < 50; i++) {
        v = abs(turn * v * (growth / dot(v, v)) - 1.0) - 1.0;
    }
    return 0.5 + 0.6 * sin(v);
}
