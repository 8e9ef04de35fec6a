// Makes new flames in the style of the grand julian: rings of julian around a soft disc.
// ask count = 6: How many flames to make

for number in 1..=count {
    let new_one = new_flame();
    new_one.name = `grand julian ${number}`;
    new_one.resize(1600, 1200);
    new_one.palette = random_palette();

    let disc = new_one.add_xform("bubble");
    disc.bubble = random(0.15, 0.35);
    disc.pre_blur = 1;
    disc.weight = 0.5;
    disc.color = random(0.3, 0.7);
    disc.color_speed = 0.9;

    // This xform is chosen most often, and repeats what the others draw.
    let chain = new_one.add_xform("julian");
    chain.julian_power = 2;
    chain.julian_dist = -1;
    chain.weight = random(4, 8);
    chain.color = 0;
    chain.color_speed = random(0.1, 0.25);
    chain.rotate(random(0, 360));
    chain.scale(random(0.65, 1));
    chain.translate(random(0.15, 0.45), random(-0.2, 0.2));

    for size in [random(0.4, 0.6), random(0.2, 0.35)] {
        let ring = new_one.add_xform("julian");
        ring.julian = size;
        ring.julian_power = pick([5, 6, 7, 8, 10, 12]);
        ring.julian_dist = -1;
        ring.weight = 0.5;
        ring.color = random(0.7, 1);
        ring.color_speed = 0.7;
        ring.rotate(random(0, 360));
    }

    if chance(0.3) {
        let last = new_one.set_final("julian");
        last.julian_power = pick([2, 3]);
        last.julian_dist = 1;
    }
    new_one.fit();
    new_one.fit_brightness();
}
