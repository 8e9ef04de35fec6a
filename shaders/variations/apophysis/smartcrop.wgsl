// Crops to a polygon with `power` sides, which `roundstr`, `roundwidth` and `distortion` bend, or for a `power` under 2
// to a sector of that many half turns. A negative `power` or `radius` cuts the shape out. `cropmode` 1 moves cropped
// points to the outline, 0 to the origin, -1 only turns them, and 2 repeats the last point that was kept.
//! also: scrop
//! revision: 2 if smartcrop_cropmode above 1

override smartcrop_power: f32 = 4.0;
override smartcrop_radius: f32 = 1.0;
override smartcrop_roundstr: f32 = 0.0;
override smartcrop_roundwidth: f32 = 1.0;
override smartcrop_distortion: f32 = 1.0;
override smartcrop_edge: f32 = 0.0;
override smartcrop_scatter: f32 = 0.0;
override smartcrop_offset: f32 = 0.0;
override smartcrop_rotation: f32 = 0.0;
override smartcrop_cropmode: i32 = 1;
override smartcrop_static: i32 = 2;

// The polygon's radius at an angle, as a multiple of that in the middle of a side.
fn smartcrop_outline(a: f32, sides: f32) -> f32 {
    let place = (a + PI) * (sides / TAU);
    let to_corner = 2.0 * abs(place - round(place));
    let straight = 1.0 / max(cos(PI / sides * to_corner), 1e-7);
    let bend = 2.0 * smartcrop_roundstr / (sides * sin(PI / sides)) * pow(to_corner + TINY, smartcrop_roundwidth);
    return pow(abs(mix(straight, 1.0, select(bend, 0.0, smartcrop_roundstr == 0.0))), smartcrop_distortion);
}

// Each shape gives the place to which it would crop the point and, as z, how far past its outline the point lies.
fn smartcrop_polygon(p: vec2f, fray: f32, scatter: f32) -> vec3f {
    let sides = abs(smartcrop_power);
    let outline = smartcrop_outline(angle(p), sides);
    let rim = outline * (abs(smartcrop_radius) + fray);
    var radius = rim + outline * scatter;
    switch smartcrop_cropmode {
        case -1: { radius = length(p); }
        case 0: { radius = select(0.0, outline * scatter, JWILDFIRE); }
        default: {}
    }
    return vec3f(radius * cis(angle(p) + smartcrop_rotation * TAU / sides), length(p) - rim);
}

fn smartcrop_sector(p: vec2f, fray: f32, scatter: f32) -> vec3f {
    let opening = PI * abs(smartcrop_power);
    let spill = PI * (scatter + fray);
    let past = TAU * fract(angle(p) / TAU + fray) - opening;
    return vec3f(length(p) * cis(select(-spill, opening + spill, random() < 0.5)), past);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    // `static` chooses between the sum and the point that the xform's ordinary variations were given.
    let tested = select(p, given, POST && smartcrop_static < 2);
    let kept = select(tested, given, POST && smartcrop_static == 3);

    let fray = smartcrop_edge * (random() - 0.5);
    let scatter = smartcrop_offset + smartcrop_scatter * random();
    let is_sector = abs(smartcrop_power) < 2.0;
    let polygon = smartcrop_polygon(tested.xy, fray, scatter);
    let cropping = select(polygon, smartcrop_sector(tested.xy, fray, scatter), is_sector);
    let cropped = (cropping.z > 0.0) == ((smartcrop_power > 0.0) == (smartcrop_radius > 0.0));
    // JWildfire leaves the points of a sector as they are, and does not remember them.
    if JWILDFIRE && is_sector && !cropped {
        return p;
    }
    let flattened = smartcrop_cropmode == 0 && !is_sector && !JWILDFIRE;
    var value = w * select(kept, vec3f(cropping.xy, select(tested.z, 0.0, flattened)), cropped);
    if smartcrop_cropmode == 2 {
        remembered = select(vec4f(value, color), remembered, cropped);
        value = remembered.xyz;
        color = remembered.w;
    }

    // It also says whether cropped points, and whether kept ones, are added to the sum and do not replace it.
    let added = select(smartcrop_static <= 0, smartcrop_static == 0 || smartcrop_static == 1, cropped);
    return value + select(vec3f(0.0), p, POST && added);
}
