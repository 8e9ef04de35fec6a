// What the compiler hands to the files in steps/, and takes back from them.

// The point that the xform was given.
var<private> start: vec3f;
// How much gamma, contrast, saturation and hue are changed when the point is plotted.
var<private> modulation: vec4f;
// A random point of the shape that depth of field blurs into.
var<private> blur_offset: vec2f;
// The share of the point's colour that depth has not faded.
var<private> clarity: f32;
