// Cuts the angles from 0 into sectors, `count` to a half turn, and slides neighbours against each other by `share` of
// their width.
fn collide(a: f32, count: f32, share: f32) -> f32 {
    let place = a * (count / PI);
    let sector = trunc(place);
    return (sector + (place + negate_if(share, sector % 2.0 != 0.0)) % 1.0) * (PI / count);
}
