// A random point between the axes and a parabola that the radius runs along.

override parabola_height: f32 = 0.0;
override parabola_width: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let turn = cis(length(p));
    let corner = w * vec2f(parabola_height, parabola_width) * vec2f(turn.y * turn.y, turn.x);
    return corner * vec2f(random(), random());
}
