//! Every layer is read, checked, saved and blended, though only the first is drawn.

use flamewright_flame::{Film, Flame, PaletteMode, Plan};

fn layer(attributes: &str, xform: &str) -> String {
    format!(
        r#"<layer {attributes}><xform weight="1" {xform}/><color index="0" rgb="9 8 7"/></layer>"#
    )
}

fn jwildfire(attributes: &str, layers: &[String]) -> Flame {
    format!(
        "<jwf-flame size='9 9' {attributes}>{}</jwf-flame>",
        layers.join("\n")
    )
    .parse()
    .unwrap()
}

fn variations(flame: &Flame) -> Vec<&'static str> {
    flame
        .layers
        .iter()
        .map(|layer| layer.xforms[0].terms[0].name())
        .collect()
}

#[test]
fn the_first_visible_layer_is_drawn_and_hidden_ones_are_kept() {
    let layers = [
        layer("visible='0'", "heart='1'"),
        layer("weight='1.0' smooth_gradient='1'", "swirl='1'"),
    ];
    let flame = jwildfire("", &layers);
    assert_eq!(
        (variations(&flame), flame.palette_mode),
        (vec!["swirl", "heart"], PaletteMode::Linear)
    );
    assert_eq!(flame.check(), Ok(()));
    assert_eq!(flame.to_xml().parse(), Ok(flame));
}

#[test]
fn each_layer_follows_the_dialects_rules_once() {
    let layers = [
        layer("weight='2'", "swirl='1' opacity='0.5'"),
        layer("density='0.5'", "heart='1' opacity='0.5'"),
    ];
    let flame = jwildfire("post_symmetry_type='POINT'", &layers);
    let [first, second] = &flame.layers[..] else {
        panic!("{flame:?}")
    };
    assert_eq!((first.weight, second.density), (2.0, 0.5));
    assert!((first.xforms[0].opacity - 0.8117).abs() < 1e-4);
    assert_eq!(
        (second.xforms[0].opacity, &second.finals),
        (first.xforms[0].opacity, &first.finals)
    );
    assert_eq!(flame.to_xml().parse(), Ok(flame));
}

#[test]
fn layers_that_release_0_1_saved_as_it_found_them_are_restated() {
    let second = layer("weight='0.5'", "heart='1' opacity='0.5'");
    let saved = format!(
        "<flame size='9 9' estimator_radius='9' smooth_gradient='0' dialect='jwildfire'><xform weight='1' swirl='1'/>\
         <color index='0' rgb='9 8 7'/><layer weight='2'/>{second}</flame>"
    );
    let original = jwildfire("", &[layer("weight='2'", "swirl='1'"), second]);
    assert_eq!(saved.parse::<Flame>().unwrap().layers, original.layers);
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_reason() {
    let two = jwildfire("", &[layer("", "swirl='1'"), layer("", "heart='1'")]);
    type Edit = fn(&mut Flame);
    let edits: [(Edit, &str); 3] = [
        (|flame| flame.layers.clear(), "the flame has 0 layers"),
        (
            |flame| {
                flame
                    .layers
                    .iter_mut()
                    .for_each(|layer| layer.visible = false)
            },
            "layers are hidden",
        ),
        (
            |flame| flame.layers[1].xforms[0].weight = -1.0,
            "in layer 2 of 2, the weight of xform 1 of 1 is -1",
        ),
    ];
    for (edit, reason) in edits {
        let mut flame = two.clone();
        edit(&mut flame);
        let error = flame.check().unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
        assert!(
            flame.description().starts_with("<flame") && flame.to_xml().parse::<Flame>().is_ok()
        );
        assert!(Film::new(vec![flame], Plan::Keyframes).is_err());
    }
}

#[test]
fn layers_blend_and_one_that_a_keyframe_lacks_fades_in() {
    let keys = vec![
        jwildfire("", &[layer("", "swirl='1'"), layer("", "heart='1'")]),
        jwildfire(
            "time='4'",
            &[
                layer("", "swirl='1'"),
                layer("", "heart='5'"),
                layer("weight='2'", "disc='1'"),
            ],
        ),
    ];
    let film = Film::new(keys, Plan::Keyframes).unwrap();
    let blended = film.at(1.0);
    assert_eq!(variations(&blended), ["swirl", "heart", "disc"]);
    assert_eq!(
        (
            blended.layers[1].xforms[0].terms[0].weight,
            blended.layers[2].density
        ),
        (2.0, 0.25)
    );
    assert_eq!(film.shutter(1).moment(0, 2).check(), Ok(()));
}
