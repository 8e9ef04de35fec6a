// Adds an upright row of tiles to the xform's sum, and winds the whole into a ring.
//! around
//! uses: tile_rows
//! ignores fields

override ringtile_power: f32 = 5.0;
override ringtile_tilesize: f32 = 0.5;
override ringtile_width1: f32 = 0.5;
override ringtile_width2: f32 = 0.3;
override ringtile_outline: f32 = 1e-6;

fn variation(p: vec3f, w: f32) -> vec3f {
    if PRE {
        let scale = vec2f(ringtile_tilesize, ringtile_width1);
        sum += vec3f(row_copy(p.yx, ringtile_power, scale, ringtile_width2, ringtile_outline).yx, 0.0);
        return p;
    }
    return vec3f(w * cexp(p.xy), p.z + select(0.0, w * given.z, PRESERVE_Z));
}
