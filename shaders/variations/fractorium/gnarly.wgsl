// Twists the disc within each cell of a grid into a logarithmic spiral.

override gnarly_cellsize: f32 = 1.0;
override gnarly_twist: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let centre = (floor(p / gnarly_cellsize) + 0.5) * gnarly_cellsize;
    let q = p - centre;
    let reach = dot(q, q) * (4.0 / (gnarly_cellsize * gnarly_cellsize));
    let twisted = centre + cmul(q, cis(-gnarly_twist * log(reach)));
    return w * select(p, twisted, gnarly_cellsize != 0.0 && reach <= 1.0);
}
