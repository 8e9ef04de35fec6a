// A random point of a regular polygon, or of the circle around it, which may have a hole and radial stripes.
//! uses: space
//! ignores fields

override nBlur_numEdges: f32 = 3.0; //! also: nb_numEdges
override nBlur_numStripes: i32 = 0; //! also: nb_numStripes
override nBlur_ratioStripes: f32 = 1.0; //! also: nb_ratioStripes
override nBlur_ratioHole: f32 = 0.0; //! also: nb_ratioHole
override nBlur_circumCircle: i32 = 0; //! also: nb_circumCircle
override nBlur_adjustToLinear: i32 = 1; //! also: nb_adjustToLinear
override nBlur_equalBlur: i32 = 1; //! also: nb_equalBlur
override nBlur_exactCalc: i32 = 0; //! also: nb_exactCalc
override nBlur_highlightEdges: f32 = 1.0; //! also: nb_highlightEdges

// Moves a share of the way from one corner to the next into a stripe. Stripes are centred on the corners, or for a
// negative count lie between those.
fn into_stripe(share: f32) -> f32 {
    if nBlur_numStripes == 0 {
        return share;
    }
    let count = abs(f32(nBlur_numStripes));
    let offset = select(0.0, 0.5, nBlur_numStripes < 0);
    let ratio = clamp(select(nBlur_ratioStripes, 2.0 - nBlur_ratioStripes, nBlur_numStripes < 0), 0.0, 2.0);
    let place = share * count - offset;
    let centre = floor(place + 0.5);
    // In half widths of an even stripe. Each half of a gap is laid over the half stripe beside it.
    let out = fract(4.0 * abs(place - centre));
    let narrowed = select(out, (out - ratio) * (ratio / (1.0 - ratio)), out > ratio);
    let fitted = select(narrowed, out * ratio, ratio >= 1.0);
    return (centre + offset + 0.25 * negate_if(fitted, place < centre)) / count;
}

// The distance to the outline, that share of the way between corners.
fn outline(share: f32, sector: f32) -> f32 {
    return cos(0.5 * sector) / cos((share - 0.5) * sector);
}

// The share of the points that lie within a share of the radius, and the inverse of that.
fn mass_within(radius: f32) -> f32 {
    return select(radius, radius * radius, nBlur_equalBlur > 0);
}

fn radius_holding(mass: f32) -> f32 {
    return select(mass, sqrt(mass), nBlur_equalBlur > 0);
}

// The share and radius of a point of the disc that falls in the polygon and outside the hole.
fn exact_point(sector: f32) -> vec2f {
    var share = into_stripe(random());
    for (var i = 0; i < 8; i++) {
        let other = into_stripe(random());
        share = select(share, other, random() < mass_within(outline(other, sector)));
    }
    let hole = mass_within(clamp(nBlur_ratioHole, 0.0, 0.95));
    return vec2f(share, outline(share, sector) * radius_holding(mix(hole, 1.0, random())));
}

// The same with angles bunched by highlightEdges, and with the hole's points spread over the rest.
fn quick_point(sector: f32) -> vec2f {
    let highlight = select(max(nBlur_highlightEdges, 0.1), 0.1, nBlur_circumCircle > 0);
    let bunching = select(13.0, 7.5, nBlur_numStripes < 0) * highlight * pow(sector / TAU, 1.3);
    let share = into_stripe(0.5 + atan(bunching * (random() - 0.5)) * (0.5 / atan(0.5 * bunching)));
    let inner = clamp(nBlur_ratioHole, 0.0, 1.0) * outline(share, sector);
    let outer = select(outline(share, sector), 1.0, nBlur_circumCircle > 0);
    let radius = outer * radius_holding(random());
    return vec2f(share, select(radius, mix(inner, outer, radius_holding(random())), radius < inner));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let edges = max(trunc(nBlur_numEdges), 3.0);
    let sector = TAU / edges;
    var point: vec2f;
    if nBlur_exactCalc > 0 && nBlur_circumCircle <= 0 {
        point = exact_point(sector);
    } else {
        point = quick_point(sector);
    }
    let half_width = sin(0.5 * sector * (floor(0.5 * edges) - f32(edges % 4.0 == 0.0)));
    let scale = select(w, w / half_width, nBlur_adjustToLinear > 0);
    let flat = scale * point.y * cis((floor(edges * random()) + point.x - 0.5) * sector).yx;
    // JWildfire's adjustment scales z too.
    return vec3f(flat, flat_z(p.z, select(w, scale, JWILDFIRE), false));
}
