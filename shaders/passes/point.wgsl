// What every walker needs: the tests for a bad point, and the choice of an xform.

// By the bits, because a shader compiler may assume that there are no NaNs.
fn is_bad(p: vec2f) -> bool {
    let sizes = bitcast<vec2u>(p) << vec2u(1);
    return max(sizes.x, sizes.y) > (BAD_ABOVE << 1);
}

fn is_out_of_rounds(p: vec2f) -> bool {
    return all(bitcast<vec2u>(p) == vec2u(OUT_OF_ROUNDS_X, OUT_OF_ROUNDS_Y));
}

// The choice that a draw makes, given the entry of an alias table in the column that the draw picks.
fn aliased(entry: u32, column: u32, draw: u32) -> u32 {
    return select(entry & ALIAS_MASK, column, (draw | ALIAS_MASK) < entry);
}
