// The complex sine of the point scaled by `stretch`.
//! ignores fields

override csin_stretch: f32 = 1.5; //! also: 

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * csin(csin_stretch * p);
}
