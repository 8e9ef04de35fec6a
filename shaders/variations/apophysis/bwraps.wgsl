// Bubble wrap: a round lens in each tile of a grid, which can twist what lies under it.
//! also: bwraps2 bwraps7
//! carries z

override bwraps_cellsize: f32 = 1.0;
override bwraps_space: f32 = 0.0;
override bwraps_gain: f32 = 1.0;
override bwraps_inner_twist: f32 = 0.0;
override bwraps_outer_twist: f32 = 0.0;

// The gain is measured against a length that each program chooses for itself.
fn magnification(radius: f32) -> f32 {
    var unit = 1.0;
    if APOPHYSIS {
        unit = radius + 1e-6;
    } else if JWILDFIRE && REPLACES {
        unit = bwraps_cellsize;
    }
    return bwraps_gain * bwraps_gain / unit + 1e-6;
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let radius = 0.5 * bwraps_cellsize / (1.0 + bwraps_space * bwraps_space);
    let zoom = magnification(radius);
    // The lens is `bubble`, which reaches its widest, 1, at a distance of 2.
    let rim = min(zoom * radius, 2.0);
    let widest = 4.0 * rim / (rim * rim + 4.0);

    let centre = (floor(p / bwraps_cellsize) + 0.5) * bwraps_cellsize;
    let within = p - centre;
    let square = dot(within, within);
    let bulged = within * (4.0 * zoom / widest / (zoom * zoom * square + 4.0));
    let twist = mix(bwraps_inner_twist, bwraps_outer_twist, dot(bulged, bulged));
    let under_lens = bwraps_cellsize != 0.0 && square <= radius * radius;
    let elsewhere = select(w * p, p, APOPHYSIS && REPLACES);
    return select(elsewhere, w * (centre + radius * cmul(bulged, cis(-twist))), under_lens);
}
