// The sum and the difference of the cubes of handkerchief's two waves.

fn variation(p: vec2f, w: f32) -> vec2f {
    let turn = cis(length(p));
    let wave = turn.x * p + turn.y * p.yx;
    let cube = wave * (wave * wave / (dot(p, p) + TINY));
    return w * vec2f(cube.x + cube.y, cube.x - cube.y);
}
