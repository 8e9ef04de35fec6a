// A random branch of the power `numerator` / `denominator`. `root` scales the turn from branch to branch, and
// `correctd` / `correctn` the power of the radius.

override pow_block_numerator: f32 = 3.0; //! also: pow_numerator
override pow_block_denominator: f32 = 2.0; //! also: pow_denominator
override pow_block_root: f32 = 1.0; //! also: pow_root
override pow_block_correctn: f32 = 1.0; //! also: pow_correctn
override pow_block_correctd: f32 = 1.0; //! also: pow_correctd

fn variation(p: vec2f, w: f32) -> vec2f {
    let power = pow_block_numerator / pow_block_denominator;
    let correction = select(pow_block_correctd, abs(pow_block_correctd), JWILDFIRE) / pow_block_correctn;
    let turn = TAU * pow_block_root * floor(pow_block_denominator * random());
    return w * pow(dot(p, p), 0.5 * power * correction) * cis(power * (angle(p) + turn));
}
