// Places on a grid of unit cells, too far from the origin for f32. They need `exact` as well.

struct Place {
    cell: vec2i,
    within: vec2f,
}

// The place of p + offset. The offset may be large if it depends on parameters alone.
fn place_at(p: vec2f, offset: vec2f) -> Place {
    let near = p + fract(offset);
    let whole = vec2i(bitcast<i32>(to_word(offset.x)), bitcast<i32>(to_word(offset.y)));
    return Place(whole + vec2i(floor(near)), fract(near));
}

// The same place on a grid that is `parts` times as fine.
fn subdivided(place: Place, parts: i32) -> Place {
    let scaled = f32(parts) * place.within;
    return Place(parts * place.cell + vec2i(floor(scaled)), fract(scaled));
}
