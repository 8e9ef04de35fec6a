//! What scripts can do, and what they cannot.

use std::time::Duration;

use flamewright_editor::document::OpenEntry;
use flamewright_flame::parameter::HasParameters;
use flamewright_flame::{Flame, Layer, Light, Material, Xform};
use flamewright_script::{BUNDLED, Outcome, Run, Script};

const GASKET: &str = r#"<flame name="gasket" size="120 80" scale="25">
<xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 -0.5 0.5" chaos="1 2 3"/>
<xform weight="2" color="0.5" linear="1" coefs="0.5 0 0 0.5 0.5 0.5"/>
<xform weight="3" color="1" linear="1" coefs="0.5 0 0 0.5 0 -0.5"/>
<color index="0" rgb="255 128 0"/></flame>"#;

fn prepare(text: &str) -> Run {
    Run {
        script: Script::new("test", text).unwrap(),
        entries: vec![OpenEntry::new(GASKET.parse().unwrap())],
        current: 0,
        catalog: Default::default(),
        seed: 1,
        time_limit: Duration::from_secs(600),
        stop: Default::default(),
    }
}

fn flames(outcome: Outcome) -> Vec<Flame> {
    let entries = outcome.entries.unwrap().into_iter();
    entries
        .map(|entry| Flame::clone(&entry.content.unwrap()))
        .collect()
}

fn error(text: &str) -> String {
    prepare(text).finish().entries.map(drop).expect_err(text)
}

#[test]
fn every_row_of_the_table_is_read_and_set_by_its_name() {
    let outcome = prepare(
        "let count = 0;
        for part in [flame, flame.layers[0], flame.xforms[0], flame.add_light(), flame.add_material()] {
            for name in part.parameters() { part[name] = part[name]; count += 1; }
        }
        print(count);
        flame.gamma = 2; flame.size[1] = 90; flame.filter_shape = \"Mitchell\"; flame.early_clip = true;
        flame.layers[0].soloxform = 1; flame.xforms[2].coefs[4] += 0.25; flame.lights[0].sld_render_light_red = 0.5;",
    )
    .finish();
    let rows = Flame::parameters().count()
        + Layer::parameters().count()
        + Xform::parameters().count()
        + Light::parameters().count()
        + Material::parameters().count();
    let printed = outcome.printed.clone();
    let mut expected: Flame = GASKET.parse().unwrap();
    (expected.tone.gamma, expected.size[1], expected.early_clip) = (2.0, 90, true);
    expected.filter_shape = flamewright_flame::FilterShape::Mitchell;
    (
        expected.layers[0].solo_xform,
        expected.layers[0].xforms[2].coefs[4],
    ) = (Some(1), 0.25);
    expected.solid.lights.push(Light::default());
    expected.solid.lights[0].color[0] = 0.5;
    expected.solid.materials.push(Material::default());
    assert_eq!(
        (flames(outcome), printed),
        (vec![expected], format!("{rows}\n"))
    );
}

#[test]
fn variations_xaos_and_palettes_are_edited_and_handles_follow_removals() {
    let outcome = prepare(
        "let last = flame.xforms[2];
        for xform in flame.xforms { if xform.weight == 2 { xform.remove(); } }
        last.linear = 0; last.julian = 0.5; last.julian_power = 7; last.pre_blur += 1; last.xaos[0] = 4;
        print(`${last.variations.len()} ${last.swirl} ${flame.xforms[0].xaos} ${last == flame.xforms[1]}`);
        flame.palette = palette([[255, 0, 0], [0, 0, 255]]).reversed().adjusted(#{hue: 120});
        print(flame.palette.colors()[0]);",
    )
    .finish();
    assert_eq!(
        outcome.printed,
        "2 0.0 [1.0, 3.0] true\n[255.0, 0.0, 0.0]\n",
        "{:?}",
        outcome.entries.err()
    );
    let xml = flames(outcome)[0].to_xml();
    for attribute in [
        r#"julian="0.5""#,
        r#"julian_power="7""#,
        r#"pre_blur="1""#,
        r#"chaos="4"#,
    ] {
        assert!(xml.contains(attribute), "{attribute} in {xml}");
    }
}

#[test]
fn the_bundled_scripts_follow_from_the_seed_and_their_flames_survive_saving() {
    for (name, text) in BUNDLED {
        let made = flames(prepare(text).finish());
        assert!(
            made != [GASKET.parse().unwrap()] && made == flames(prepare(text).finish()),
            "{name}"
        );
        for flame in made {
            assert_eq!(flame.to_xml().parse::<Flame>().unwrap(), flame, "{name}");
        }
    }
    let with_seed = |seed| {
        Run {
            seed,
            ..prepare("print(random()); seed(9); print(random_int(1, 1000000));")
        }
        .finish()
        .printed
    };
    let [one, other] = [1, 2].map(with_seed);
    assert!(one != other && one.lines().last() == other.lines().last());
}

#[test]
fn the_examples_of_the_manual_run() {
    let manual = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../docs/scripts.md"
    ))
    .unwrap();
    let examples: Vec<_> = manual
        .split("```rhai")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    assert!(examples.len() >= 3);
    for example in examples {
        assert!(
            flames(prepare(example).finish()) != [GASKET.parse().unwrap()],
            "{example}"
        );
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (text, message) in [
        (
            "\u{feff}\r\nflame.gama = 1;",
            "test: line 2: a flame has no `gama`; was `gamma` meant?",
        ),
        (
            "fn dim(it) {\n it.quality = -1;\n}\ndim(flame);",
            "line 2: quality cannot be -1; it must be above 0",
        ),
        ("flame.center = [0.0 / 0.0, 1];", "must be a finite number"),
        ("flame.size = 5;", "an array of 2 numbers"),
        (
            "flame.xforms[0].julian_power = 3;",
            "until `julian` has a weight",
        ),
        ("flame.xforms.pop();", "only through functions"),
        (
            "let it = flame.xforms[0]; it.remove(); it.color = 1;",
            "has been removed",
        ),
        (
            "flame.xforms[0].fit();",
            "needs a flame, and was given an xform",
        ),
        (
            "new_flame();",
            "cannot be rendered after the script: the flame has 0 xforms",
        ),
        ("\n\nlet = 3;", "line 3: Syntax error"),
    ] {
        assert!(error(text).contains(message), "{text}: {}", error(text));
    }
}

#[test]
fn a_script_has_no_files_no_sleep_and_no_way_past_its_limits() {
    for (text, message) in [
        (r#"import "other" as other;"#, "import"),
        (r#"eval("1");"#, "eval"),
        ("sleep(1000);", "sleep"),
        (r#"Fn("print").curry(1);"#, "Syntax error"),
        ("fn deeper() { deeper() } deeper();", "Stack overflow"),
        (r#"let text = "ab"; loop { text += text; }"#, "too large"),
        ("let all = []; all.pad(1000000000, 0);", "too large"),
        ("loop { flame.copy(); }", "more flames than the limit"),
        (
            "flame.add_symmetry(1900); loop { try { flame.copy(); } catch {} }",
            "more memory than the limit",
        ),
    ] {
        assert!(error(text).contains(message), "{text}: {}", error(text));
    }
    let endless = prepare(r#"loop { try { print("\x1b[2J"); } catch {} }"#);
    let outcome = Run {
        time_limit: Duration::from_millis(300),
        ..endless
    }
    .finish();
    assert!(
        outcome
            .entries
            .unwrap_err()
            .contains("longer than the limit")
    );
    assert!(outcome.printed.len() < 2 << 20 && !outcome.printed.contains('\x1b'));
}
