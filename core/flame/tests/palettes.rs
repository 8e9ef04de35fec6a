//! Files of palettes, clean and as people really have them.

use flamewright_flame::Swatch;

const GRADIENTS: &str = "; from a pack
comment {
  Thanks for looking
}
Sea_and_sand {
gradient:
  title=\"Sea {and} sand; 2\" smooth=yes rotation=7
  index=-1 color=255
  index=0 color=16711680
  index=200 color=65280
opacity:
  smooth=no index=100 opacity=255
}
Ring {
gradient:
  index=100 color=0 index=300 color=128
}
";

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Swatch>, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mine.any"), bytes).unwrap();
    Swatch::all_in(&folder.path().join("mine.any")).map_err(|error| error.to_string())
}

fn colors<const N: usize>(swatch: &Swatch, entries: [usize; N]) -> [[u8; 3]; N] {
    let palette = swatch.palette.as_ref().unwrap().entries();
    entries.map(|entry| [0, 1, 2].map(|channel| palette[entry][channel] as u8))
}

fn fault(swatch: &Swatch) -> String {
    swatch.palette.as_ref().unwrap_err().to_string()
}

#[test]
fn a_gradients_400_places_become_a_ring_of_256_entries() {
    let found = read(GRADIENTS).unwrap();
    assert_eq!(
        found.iter().map(|swatch| &swatch.name).collect::<Vec<_>>(),
        ["Sea {and} sand; 2", "Ring"]
    );
    assert_eq!(
        colors(&found[0], [0, 32, 128, 255]),
        [[0, 0, 255], [0, 64, 191], [0, 255, 0], [255, 0, 0]]
    );
    assert_eq!(
        colors(&found[1], [64, 192, 224, 0]).map(|color| color[0]),
        [0, 128, 96, 64]
    );
}

#[test]
fn how_a_file_was_saved_or_typed_changes_nothing() {
    let map = "0 0 0 night\n10 20 30\n255 128 0\n";
    let list = format!(
        "<palettes>\n<palette number=\"7\" data=\"{}\"/>\n</palettes>\n",
        "00a0b0c0\n".repeat(256)
    );
    for clean in [GRADIENTS, map, &list] {
        let palettes = |bytes: &[u8]| {
            read(bytes)
                .unwrap()
                .into_iter()
                .map(|swatch| swatch.palette.unwrap())
        };
        let wide: Vec<_> = format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let others = [
            format!("\u{feff}{}\x1a", clean.replace('\n', "\r\n")),
            clean.replace('\n', "\r"),
            clean
                .replace('\n', " \n\n")
                .replace(' ', "\t")
                .replace('=', " = "),
            format!("My colours <3, set 2\n\n{}", clean.to_uppercase()),
        ];
        for other in others.iter().map(String::as_bytes).chain([&wide[..]]) {
            assert!(
                palettes(other).eq(palettes(clean.as_bytes())),
                "{}",
                String::from_utf8_lossy(other)
            );
        }
    }
}

#[test]
fn a_broken_gradient_gives_its_line_and_blocks_no_other() {
    for (from, to, message) in [
        (
            "color=65280",
            "color=6528o",
            "line 10: color=6528o: this is not a whole number",
        ),
        (
            "color=16711680",
            "",
            "line 9: an index has no color after it",
        ),
        ("index=200", "", "line 10: a color has no index before it"),
        (
            "255\n}",
            "255\n",
            "line 5: the gradient's { is never closed; is the file cut short?",
        ),
    ] {
        let found = read(GRADIENTS.replace(from, to)).unwrap();
        assert_eq!(
            (fault(&found[0]), colors(&found[1], [192])),
            (message.into(), [[128, 0, 0]])
        );
    }
    assert!(
        read("a { gradient: }\n".repeat(20_001))
            .unwrap_err()
            .contains("limit of 20000")
    );
}

#[test]
fn a_short_map_is_spread_and_a_broken_line_is_named() {
    let found = read("# 1 2 3\nRed, green, blue\n0,0,0\n255 51 0 9 9 9\n").unwrap();
    assert_eq!(
        (&*found[0].name, colors(&found[0], [0, 5, 255])),
        ("mine", [[0; 3], [5, 1, 0], [255, 51, 0]])
    );
    let whole: String = (0..256)
        .map(|index| format!("{} 0 {index}\n", index % 2 * 255))
        .collect();
    assert_eq!(
        colors(&read(whole).unwrap()[0], [100, 101]),
        [[0, 0, 100], [255, 0, 101]]
    );
    assert_eq!(
        colors(&read("0 0 0\n256 128 256").unwrap()[0], [255]),
        [[255, 128, 255]]
    );
    for line in ["1 2", "1 2 257", "l 2 3", "0.5 0.2 1", "7"] {
        let found = read(format!("0 0 0\n{line}\n9 9 9")).unwrap();
        assert_eq!(
            fault(&found[0]),
            format!("line 2: `{line}` is not three whole numbers from 0 to 255")
        );
    }
    assert!(fault(&read("1 2 3\n".repeat(4097)).unwrap()[0]).contains("limit of 4096"));
    assert!(
        read("Dear all,\nsee page 3")
            .unwrap_err()
            .starts_with("no palette was found")
    );
}

#[test]
fn flam3s_list_keeps_its_numbers_and_flames_give_their_own() {
    let palette =
        |data: String| format!("<palette number=\"40\" name=\"slate\" data=\"{data}\"/>\n");
    let list = [
        palette("00102030".repeat(256)),
        palette("00102030".repeat(255)),
    ]
    .concat();
    let found = read(format!("<palettes>\n{list}</palettes>")).unwrap();
    assert_eq!(
        (found[0].number, &*found[0].name, colors(&found[0], [255])),
        (40, "slate", [[16, 32, 48]])
    );
    assert!(fault(&found[1]).starts_with("line 3: a palette of 256 colours"));

    let found =
        read(r#"<flame name="a"></flame><flame name="b"><color index="0" rgb="1 2 3"/></flame>"#)
            .unwrap();
    assert_eq!(
        (fault(&found[0]), colors(&found[1], [77])),
        ("the flame has no palette".into(), [[1, 2, 3]])
    );
}

#[test]
fn written_gradients_and_maps_read_back_with_every_entry_whatever_the_name() {
    let entry = |index: u32| [index, index * 37 % 256, 255 - index, 255].map(f64::from);
    let palette = flamewright_flame::Palette::new((0..256).map(entry));
    let names = ["Crème; 2", "a\"}\n<flame index=3 {", ""];
    let pack = read(names.map(|name| palette.to_gradient(name)).concat()).unwrap();
    let titles: Vec<_> = pack.iter().map(|swatch| &swatch.name).collect();
    assert_eq!(titles, ["Crème; 2", "a____flame index_3 _", "palette"]);
    for swatch in pack.into_iter().chain(read(palette.to_map()).unwrap()) {
        assert_eq!(swatch.palette.unwrap(), palette);
    }
}
