// Ignores the point and fills a star with `power` tips. `range` is the radius of the corners between them.
//! adds
//! uses: parameter_limits

override starblur_power: f32 = 5.0; //! rounded
override starblur_range: f32 = 0.40162283177245456;

fn variation(p: vec2f, w: f32) -> vec2f {
    let tips = whole_in_jwildfire(starblur_power);
    let place = 2.0 * tips * random();
    let edge = trunc(place);
    // An edge leads from the tip (1, 0) to a corner. It always leans inwards, and is folded back at the y axis.
    let corner = starblur_range * cis(PI / tips);
    let along = place - edge;
    let rim = vec2f(abs(1.0 - along * abs(1.0 - corner.x)), along * corner.y);
    let mirrored = (edge % 2.0 == 0.0) == FRACTORIUM;
    let tip = cis(TAU / tips * trunc(0.5 * edge) - 0.5 * PI);
    return w * sqrt(random()) * cmul(select(rim, conj(rim), mirrored), tip);
}
