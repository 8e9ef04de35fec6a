// Shows the current flame as in a kaleidoscope, through a juliascope final xform in place of its own.
// ask mirrors = 6: How many mirrored wedges there are; an even number joins them all

let last = flame.set_final("juliascope");
last.juliascope_power = mirrors;
// A distance near the power keeps the flame from being squeezed into a thin ring.
last.juliascope_dist = mirrors / 2.0;
flame.fit();
