// Ignores the point and fills a star with `power` tips and a star-shaped `hole`. Each edge is cut into `stripes` rays,
// of which the share `width` is drawn.
//! uses: star_outline

override starblur2_power: f32 = 5.0;
override starblur2_range: f32 = 0.40162283177245456;
override starblur2_hole: f32 = 0.5;
override starblur2_stripes: f32 = 5.0;
override starblur2_width: f32 = 0.2;

fn variation(p: vec2f, w: f32) -> vec2f {
    let place = 2.0 * starblur2_power * random();
    let edge = floor(place);
    let is_even = edge % 2.0 == 0.0;

    let stripes = max(abs(starblur2_stripes), EPSILON);
    let stripe = (place - edge) * stripes;
    let within = starblur2_width * fract(stripe);
    let along = (floor(stripe) + select(1.0 - within, within, is_even)) / stripes;

    let radius = sqrt(mix(min(starblur2_hole * starblur2_hole, 1.0), 1.0, random()));
    return w * radius * star_outline(starblur2_power, starblur2_range, edge, along, is_even);
}
