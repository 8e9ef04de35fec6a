// Squeezes the plane into a level strip, an upright strip or a square, for modes 0, 1 and 2.
//! ignores fields

override atan_Mode: i32 = 0; //! also: atanMode
override atan_Stretch: f32 = 1.0; //! also: atanStretch

fn variation(p: vec2f, w: f32) -> vec2f {
    let squeezed = atan(atan_Stretch * p) * (2.0 / PI);
    return w * select(p, squeezed, vec2(atan_Mode >= 1, atan_Mode != 1));
}
