// Adds copies of the current flame, each seen through another final xform.

for variation in ["spherical", "julia", "bubble", "eyefish", "polar", "disc", "bipolar", "elliptic", "sinusoidal", "log"] {
    let trial = flame.copy();
    trial.name = `${flame.name} through ${variation}`;
    trial.set_final(variation);
    if !trial.fit() {
        trial.remove();
    }
}
