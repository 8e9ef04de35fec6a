//! How tiles are laid.

use crate::Inputs;
use crate::random::Java;

/// The quarter turns of a block of two by two tiles, row by row. With seed 0 they are the first digits of `string`.
pub fn turns(inputs: &Inputs) -> Vec<f32> {
    let (seed, text) = (inputs.whole("seed"), inputs.text("string"));
    let mut random = Java::new(seed);
    let mut turns: Vec<_> = (0..5)
        .map(|_| (4.0 * random.uniform()).floor() as f32)
        .collect();
    turns.remove(0);
    if seed == 0 {
        let digits = if text.is_empty() { "0132" } else { text }
            .chars()
            .map_while(|digit| digit.to_digit(10));
        turns
            .iter_mut()
            .zip(digits)
            .for_each(|(turn, digit)| *turn = digit as f32);
    }
    turns
}

/// Columns of polygons, whose numbers of sides `string` lists. A record has the place, the sides, and three draws
/// from 0 to 1 for a shift, the size and the colour.
pub fn polygons(inputs: &Inputs) -> Vec<f32> {
    let list = Some(inputs.text("string").trim_end_matches(',')).filter(|list| !list.is_empty());
    let read = |word: &str| {
        word.parse()
            .ok()
            .filter(|sides| (3..=20).contains(sides))
            .unwrap_or(3_u8)
    };
    let sides: Vec<_> = list
        .unwrap_or("3,4,5,6,5,4,3")
        .split(',')
        .map(read)
        .collect();
    let (pitch, is_filled) = (
        inputs.number("lineheight").clamp(0.01, 1.5),
        inputs.whole("fill") > 0,
    );
    let places = |name| {
        let end = inputs.number(name).clamp(0.0, 10.0);
        std::iter::successors(Some(0.0), move |place| Some(place + pitch))
            .take_while(move |&place| place <= end)
    };
    let (mut random, mut records) = (Java::new(inputs.whole("seed")), Vec::new());
    for x in places("width") {
        for (y, &sides) in places("height").zip(sides.iter().cycle()) {
            let draws = [true, true, is_filled]
                .map(|is_drawn| if is_drawn { random.uniform() } else { 0.0 });
            records.extend(
                [[x, y, sides.into()], draws]
                    .as_flattened()
                    .iter()
                    .map(|&number| number as f32),
            );
        }
    }
    records
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_column_repeats_the_list_of_sides() {
        let inputs = Inputs::of(&[
            ("seed", 0.0),
            ("lineheight", 1.0),
            ("width", 1.0),
            ("height", 2.0),
            ("fill", 1.0),
        ]);
        let records = polygons(&inputs.with("string", "5,x,"));
        assert_eq!(
            Vec::from_iter(records.chunks(6).map(|record| record[2])),
            [5.0, 3.0, 5.0, 5.0, 3.0, 5.0]
        );
    }

    #[test]
    fn seed_0_reads_the_text() {
        let inputs = Inputs::of(&[("seed", 0.0)]).with("string", "3102é");
        assert_eq!(turns(&inputs), [3.0, 1.0, 0.0, 2.0]);
    }
}
