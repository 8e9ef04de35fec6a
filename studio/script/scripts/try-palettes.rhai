// Adds copies of the current flame, each with a random palette and random xform colours.
// ask count = 12: How many copies to make

for number in 1..=count {
    let trial = flame.copy();
    trial.name = `${flame.name} colours ${number}`;
    for layer in trial.layers {
        layer.palette = random_palette();
        layer.randomize_colors();
    }
}
