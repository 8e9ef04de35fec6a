// The value of a flat variation at p that, if it `discards`, takes the place of the earlier variations' x and y.
fn discarding_sum(discards: bool, p: vec2f, value: vec2f) -> vec2f {
    return select(value, value - select(sum.xy, p, PRE || POST), discards && !REPLACES);
}
