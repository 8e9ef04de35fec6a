// The frame of the crop_ family, which keeps a figure and hides the rest.
//! uses: rework

// With `preserve_z`, the post_ forms add to z once more.
fn cropped_z(p: vec3f, w: f32) -> f32 {
    if REPLACES {
        return p.z + select(0.0, w * given.z, PRESERVE_Z && POST);
    }
    return select(0.0, w * p.z, PRESERVE_Z);
}

// A hidden point goes to the origin.
fn crop_to_figure(p: vec3f, w: f32, outside: bool, invert: i32) -> vec3f {
    hidden = outside != (invert > 0);
    return vec3f(overwrite(p, select(w * p, vec3f(0.0), hidden)).xy, cropped_z(p, w));
}
