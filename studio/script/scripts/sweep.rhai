// Adds copies of the current flame in which one xform is rotated step by step, to find its best angle.
// ask xform = 1: The xform's number, counted from 1
// ask steps = 12: How many copies to make
// ask degrees = 15.0: The rotation from one copy to the next

if xform < 1 || xform > flame.xforms.len() {
    throw `the flame has xforms 1 to ${flame.xforms.len()}`;
}
for step in 1..=steps {
    let trial = flame.copy();
    trial.name = `${flame.name} at ${step * degrees}°`;
    trial.xforms[xform - 1].rotate(step * degrees);
}
