// The next point of the flame that the variation carries. The compiler takes that flame's step before each call.

var<private> child: vec3f;
var<private> child_color: f32;
// On the scale of `set_rgb`.
var<private> child_rgb: vec3f;
// A variation of the child has set its red, green and blue.
var<private> child_has_rgb: bool;
var<private> child_hidden: bool;
