// For Glynn's simulated Julia sets whose seed is a figure on the rim of the circle.
//! uses: glynn

struct GlynnFigure {
    radius: f32,
    // The figure's size, and its place on the rim in degrees. A negative size puts a ring there for the inner points.
    size: f32,
    place: f32,
    hollowness: f32,
    contrast: f32,
    falloff: f32,
}

// `figure` is a random point of the figure at size 1.
fn glynn_figure(p: vec2f, figure: vec2f, shape: GlynnFigure) -> vec2f {
    let centre = shape.radius * cis(radians(shape.place));
    let inside = length(p) < abs(shape.radius);
    let ring = mix(shape.hollowness, 1.0, random()) * random_direction();
    let q = sometimes_invert(p, abs(shape.radius), clamp(shape.contrast, 0.0, 1.0), abs(shape.falloff));
    let seed = centre + shape.size * select(figure, ring, inside && shape.size < 0.0);
    return select(q, seed, inside || distance(q, centre) < abs(shape.size));
}
