//! What is too large is refused, and what is just within the limits comes back whole.

use flamewright_flame::{Document, Flame};

fn flame(children: &str) -> Result<Flame, String> {
    format!("<flame>{children}</flame>")
        .parse()
        .map_err(|error: flamewright_flame::Error| error.to_string())
}

/// An xform with so many uses of a variation that has six parameters.
fn repeats(count: usize) -> String {
    format!(
        "<xform {}/>",
        (0..count)
            .map(|repeat| format!("super_shape.{repeat}='1' "))
            .collect::<String>()
    )
}

#[test]
fn a_small_file_cannot_ask_for_a_huge_flame() {
    for (children, message) in [
        (
            format!("<xform chaos='{}'/>", "1 ".repeat(10_001)),
            "more numbers than the limit of 10000",
        ),
        (
            repeats(1500),
            "the xform has more variations and parameters than the limit of 10000",
        ),
        (
            repeats(1400).repeat(52),
            "the flame has more variations and parameters than the limit of 500000",
        ),
    ] {
        let error = flame(&children).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_file_has_a_limit_of_flames() {
    assert_eq!(
        "<flame />"
            .repeat(200_000)
            .parse::<Document>()
            .unwrap()
            .count(),
        200_000
    );
    let error = "<flame />".repeat(200_001).parse::<Document>().unwrap_err();
    assert!(
        error
            .to_string()
            .contains("more flames than the limit of 200000"),
        "{error}"
    );
}

#[test]
fn a_thousand_uses_of_a_variation_survive_saving() {
    let many = flame(&repeats(1000)).unwrap();
    assert_eq!(many.layers[0].xforms[0].terms.len(), 1000);
    assert!(many.to_xml().parse() == Ok(many));
}

#[test]
fn a_variation_warns_once_however_often_it_is_used() {
    let xml = "<flame><variation name='v'>//! differs: a lot</variation><xform v='1' v.1='1'/><xform v='1'/></flame>";
    assert_eq!(
        xml.parse::<Document>().unwrap().entry(0).unwrap().warnings,
        ["`v`: a lot"]
    );
}
