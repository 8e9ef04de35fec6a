// Gives every flame of the file the same size and quality, and keeps its framing.
// ask width = 3840: The width in pixels
// ask height = 2160: The height in pixels
// ask quality = 1000: Samples per pixel

for each in flames {
    each.resize(width, height);
    each.quality = quality;
}
