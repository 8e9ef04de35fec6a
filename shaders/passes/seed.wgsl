// Seeds a walker's generator. A pass that uses this binds `multipliers`, and has `key_low` and `key_high` among its
// arguments `k`.
fn seed(assignment: u32, lane: u32) {
    let value = scramble(scramble(assignment ^ k.key_low) + lane);
    let carry = (scramble(scramble(value ^ k.key_high) + assignment) >> 1) | 1;
    generator = vec3u(value, carry, multipliers[(assignment * CREW + lane) % MULTIPLIERS]);
}
