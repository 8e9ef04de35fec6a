// Makes a polygon out of smaller copies of itself that just touch. Three sides give Sierpinski's triangle.
// ask sides = 5: How many corners the polygon has
// ask twist = 0.0: The degrees by which each copy is rotated

if sides < 3 {
    throw "a polygon has at least 3 sides";
}
let angle = 2.0 * PI() / sides;
let span = 1.0;
for step in 1..=sides / 4 {
    span += cos(angle * step);
}
let size = 0.5 / span;

let flake = new_flame();
flake.name = `${sides}-flake`;
flake.palette = random_palette();
for corner in 0..sides {
    let copy = flake.add_xform("linear");
    copy.color = corner / (sides - 1.0);
    copy.scale(size);
    copy.rotate(twist);
    copy.translate(sin(angle * corner), -cos(angle * corner));
}
flake.fit();
flake.fit_brightness();
