// Moves each unit tile one step along its square ring around the origin, and shifts its colour by the way it went.

fn variation(p: vec2f, w: f32) -> vec2f {
    let tile = round(p);
    let corner_goes_across = tile.y <= 0.0 || tile.x > 0.0;
    let across = abs(tile.y) > abs(tile.x) || (abs(tile.y) == abs(tile.x) && corner_goes_across);
    color = fract(color + select(0.75, 0.25, across));
    let hop = select(vec2f(0.0, negate_if(1.0, tile.x <= 0.0)), vec2f(negate_if(1.0, tile.y > 0.0), 0.0), across);
    return w * (p + hop);
}
