// Parts the plane along both axes. In JWildfire's flames, the shears slide each half along its axis.
//! carries z

override splits_x: f32 = 0.0;
override splits_y: f32 = 0.0;
override splits_lshear: f32 = 0.0; //! optional
override splits_rshear: f32 = 0.0; //! optional
override splits_ushear: f32 = 0.0; //! optional
override splits_dshear: f32 = 0.0; //! optional

fn variation(p: vec2f, w: f32) -> vec2f {
    let gap = vec2f(splits_x, splits_y);
    var moved = select(gap, -gap, p < vec2f(0.0));
    if JWILDFIRE {
        moved += select(vec2f(splits_ushear, splits_rshear), -vec2f(splits_dshear, splits_lshear), p.yx < vec2f(0.0));
    }
    return w * (p + moved);
}
