//! Palettes made from the main colours of a photograph.

use std::path::Path;

use flamewright_flame::Palette;
use image::{GenericImageView, ImageError, ImageFormat, ImageReader, Limits};

/// The most memory that the decoded picture may take.
const MOST_BYTES: u64 = 1 << 30;
/// At most this many pixels are sampled along each side.
const GRID: u32 = 160;
const MAIN_COLORS: usize = 12;
/// The axes along which colours are compared: lightness, red against green, and yellow against blue. Hue weighs
/// more than lightness, because a flame gets its lightness from its density.
const AXES: [Color; 3] = [[0.3, 0.55, 0.15], [1.2, -1.2, 0.0], [0.5, 0.5, -1.0]];

type Color = [f64; 3];

/// Makes two named palettes: one with similar colours adjacent, and one from dark to light. Returns `None` if the
/// file is neither a PNG nor a JPEG.
pub fn palettes(path: &Path) -> Result<Option<[(&'static str, Palette); 2]>, String> {
    let file = std::fs::File::open(path).map_err(|error| error.to_string())?;
    let reader = ImageReader::new(std::io::BufReader::new(file)).with_guessed_format();
    let mut reader = reader.map_err(|error| error.to_string())?;
    if !matches!(reader.format(), Some(ImageFormat::Png | ImageFormat::Jpeg)) {
        return Ok(None);
    }
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_BYTES);
    reader.limits(limits);
    let picture = reader.decode().map_err(|error| match error {
        ImageError::Limits(_) => format!(
            "the picture would take more than the limit of {} GiB",
            MOST_BYTES >> 30
        ),
        error => format!("the picture is broken: {error}"),
    })?;

    let steps = |side: u32| (0..side).step_by(side.div_ceil(GRID).max(1) as usize);
    let places = steps(picture.height()).flat_map(|y| steps(picture.width()).map(move |x| (x, y)));
    let opaque = places
        .map(|(x, y)| picture.get_pixel(x, y).0)
        .filter(|pixel| pixel[3] >= 128);
    let pixels: Vec<_> = opaque
        .map(|[r, g, b, _]| [r, g, b].map(f64::from))
        .collect();
    if pixels.is_empty() {
        return Err("the picture is transparent, so it has no colours".into());
    }
    let mut shades = main_colors(pixels);
    shades.sort_by(|a, b| along(AXES[0], *a).total_cmp(&along(AXES[0], *b)));
    let palette = |colors: &[Color]| {
        Palette::through(
            &colors
                .iter()
                .map(|&[r, g, b]| [r, g, b, 255.0])
                .collect::<Vec<_>>(),
        )
    };
    Ok(Some([
        ("colours", palette(&smoothly_ordered(shades.clone()))),
        ("shades", palette(&shades)),
    ]))
}

fn along(axis: Color, color: Color) -> f64 {
    (0..3).map(|channel| axis[channel] * color[channel]).sum()
}

fn distance(a: Color, b: Color) -> f64 {
    AXES.map(|axis| (along(axis, a) - along(axis, b)).powi(2))
        .iter()
        .sum::<f64>()
        .sqrt()
}

fn mean(pixels: &[Color]) -> Color {
    [0, 1, 2]
        .map(|channel| pixels.iter().map(|pixel| pixel[channel]).sum::<f64>() / pixels.len() as f64)
}

/// Finds the main colours by repeatedly splitting the group of pixels that varies most. A group's size counts only
/// by its square root, so that a small patch of an unusual colour gets a group of its own.
fn main_colors(pixels: Vec<Color>) -> Vec<Color> {
    let mut groups = vec![pixels];
    while groups.len() < MAIN_COLORS {
        let cuts = groups.iter().enumerate().flat_map(|(group, pixels)| {
            let middle = mean(pixels);
            AXES.map(|axis| {
                let level = along(axis, middle);
                let squares: f64 = pixels
                    .iter()
                    .map(|&pixel| (along(axis, pixel) - level).powi(2))
                    .sum();
                (squares / (pixels.len() as f64).sqrt(), group, axis, level)
            })
        });
        // Rounding errors give even a group of one colour a tiny spread, which must not cause a split.
        let widest = cuts
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|cut| cut.0 > 1e-6);
        let Some((_, group, axis, level)) = widest else {
            break;
        };
        let (low, high) = groups
            .swap_remove(group)
            .into_iter()
            .partition(|&pixel| along(axis, pixel) < level);
        groups.extend([low, high]);
    }
    groups.iter().map(|pixels| mean(pixels)).collect()
}

/// Orders the colours so that neighbours are alike, by reversing stretches while that shortens the path (2-opt).
fn smoothly_ordered(mut colors: Vec<Color>) -> Vec<Color> {
    let length = |colors: &[Color]| {
        colors
            .windows(2)
            .map(|pair| distance(pair[0], pair[1]))
            .sum::<f64>()
    };
    loop {
        let stretches = (0..colors.len()).flat_map(|end| (0..end).map(move |start| start..=end));
        let turned = stretches.map(|stretch| {
            let mut other = colors.clone();
            other[stretch].reverse();
            other
        });
        match turned.min_by(|a, b| length(a).total_cmp(&length(b))) {
            Some(shorter) if length(&shorter) < length(&colors) - 1e-6 => colors = shorter,
            _ => return colors,
        }
    }
}

#[cfg(test)]
mod tests {
    use image::{Rgb, RgbImage, Rgba, RgbaImage};

    use super::*;

    #[test]
    fn a_small_patch_counts_and_what_is_transparent_does_not() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("no extension");
        let pixel = |x, y| match (x, y) {
            (..20, ..20) => Rgba([250, 20, 20, 255]),
            (_, 300..) => Rgba([0, 255, 0, 0]),
            _ => Rgba([10, 20, (x / 2) as u8, 255]),
        };
        RgbaImage::from_fn(400, 400, pixel)
            .save_with_format(&path, ImageFormat::Png)
            .unwrap();
        for (_, palette) in palettes(&path).unwrap().unwrap() {
            let entries = palette.entries();
            assert!(entries.len() == 256 && entries.iter().all(|entry| entry[1] == 20.0));
            assert!(
                entries.contains(&[250.0, 20.0, 20.0, 255.0])
                    && entries.iter().any(|entry| entry[2] > 180.0)
            );
        }

        RgbImage::from_pixel(1, 1, Rgb([200, 100, 50]))
            .save_with_format(&path, ImageFormat::Jpeg)
            .unwrap();
        let [(_, plain), _] = palettes(&path).unwrap().unwrap();
        assert!(
            plain
                .entries()
                .iter()
                .all(|&[r, g, b, _]| distance([r, g, b], [200.0, 100.0, 50.0]) < 8.0)
        );

        // The JPEG's header is changed to claim 65 000 pixels a side.
        let mut bytes = std::fs::read(&path).unwrap();
        let frame = bytes
            .windows(2)
            .position(|marker| marker == [0xff, 0xc0])
            .unwrap();
        bytes[frame + 5..frame + 9].copy_from_slice(&[0xfd, 0xe8, 0xfd, 0xe8]);
        std::fs::write(&path, bytes).unwrap();
        assert!(palettes(&path).unwrap_err().contains("limit of 1 GiB"));
    }

    #[test]
    fn like_colours_become_neighbours() {
        let [dark_red, red, dark_blue, blue] = [
            [90.0, 0.0, 0.0],
            [200.0, 0.0, 0.0],
            [0.0, 0.0, 99.0],
            [0.0, 0.0, 255.0],
        ];
        let order = smoothly_ordered(vec![dark_blue, dark_red, red, blue]);
        assert!(
            order == [red, dark_red, dark_blue, blue] || order == [blue, dark_blue, dark_red, red],
            "{order:?}"
        );
    }
}
