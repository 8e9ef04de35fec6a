//! Each row of the table of parameters is saved, read, checked, blended and costed.

use flamewright_flame::parameter::{Cost, HasParameters, Kind, Parameter};
use flamewright_flame::{Film, Flame, Layer, Plan, Xform};

fn plain() -> Flame {
    r#"<flame><xform weight="1" julian="1"/><finalxform/><color index="0" rgb="9 8 7"/></flame>"#
        .parse()
        .unwrap()
}

/// Calls `test` for each number of each parameter, with a flame in which only that number has changed.
fn each_change(test: impl Fn(&str, Cost, &Flame)) {
    fn of<T: HasParameters>(owner: fn(&mut Flame) -> &mut T, test: &dyn Fn(&str, Cost, &Flame)) {
        let numbers = |parameter: &'static Parameter<T>| {
            (0..parameter.count).map(move |index| (parameter, index))
        };
        for (parameter, index) in T::parameters().flat_map(numbers) {
            let mut flame = plain();
            let old = parameter.get(owner(&mut flame), index);
            let new = if parameter.kind == Kind::Switch {
                1.0 - old
            } else {
                old + 1.0
            };
            parameter.set(owner(&mut flame), index, new);
            assert_eq!(
                parameter.get(owner(&mut flame), index),
                new,
                "{parameter:?}"
            );
            assert!(
                parameter.help.ends_with('.')
                    && std::ptr::eq(T::parameter(parameter.name).unwrap(), parameter)
            );
            test(parameter.name, parameter.cost, &flame);
        }
    }
    of::<Flame>(|flame| flame, &test);
    of::<Layer>(|flame| &mut flame.layers[0], &test);
    of::<Xform>(|flame| &mut flame.layers[0].xforms[0], &test);
}

#[test]
fn each_number_survives_saving() {
    each_change(|name, _, flame| {
        assert_ne!(*flame, plain(), "{name}");
        assert_eq!(flame.to_xml().parse().as_ref(), Ok(flame), "{name}");
    });
}

#[test]
fn each_number_that_is_drawn_is_in_the_description_and_has_its_cost() {
    each_change(|name, cost, flame| {
        assert!(plain().cost_of_change(flame) >= cost, "{name}");
        assert!(
            flame.check().is_err() || flame.description() != plain().description(),
            "{name}"
        );
    });
}

#[test]
fn a_change_costs_only_what_depends_on_it() {
    type Edit = fn(&mut Flame);
    let edits: [(Edit, Cost); 10] = [
        (|flame| flame.name = "new".into(), Cost::Nothing),
        (|flame| flame.animation.temporal_samples = 3, Cost::Nothing),
        (|flame| flame.tone.gamma = 2.0, Cost::Tone),
        (
            |flame| flame.tone.curves[1] = flamewright_flame::Curve::new([[0.0, 1.0], [1.0, 0.0]]),
            Cost::Tone,
        ),
        (
            |flame| (flame.filter, flame.tone.gamma) = (1.0, 2.0),
            Cost::Exposure,
        ),
        (
            |flame| flame.layers[0].xforms[0].terms[0].weight = 2.0,
            Cost::Samples,
        ),
        (
            |flame| flame.layers[0].xforms[0].chaos = vec![2.0],
            Cost::Samples,
        ),
        (
            |flame| flame.layers[0].palette = flame.layers[0].palette.clone().with_hue_turned(0.5),
            Cost::Samples,
        ),
        (
            |flame| flame.layers[0].xforms[0].terms[0].weight = 0.0,
            Cost::Code,
        ),
        (|flame| flame.layers[0].finals.clear(), Cost::Code),
    ];
    for (index, (edit, cost)) in edits.into_iter().enumerate() {
        let mut flame = plain();
        edit(&mut flame);
        assert_eq!(plain().cost_of_change(&flame), cost, "edit {index}");
    }
}

#[test]
fn no_real_number_may_be_infinite() {
    for parameter in
        Flame::parameters().filter(|parameter| matches!(parameter.kind, Kind::Real | Kind::Radians))
    {
        let mut flame = plain();
        parameter.set(&mut flame, parameter.count - 1, f64::INFINITY);
        let error = flame.check().unwrap_err().to_string();
        assert!(
            error.contains(parameter.name) && error.ends_with("a finite number"),
            "{error}"
        );
    }
}

#[test]
fn parameters_blend_by_their_rules() {
    let mut end = plain();
    end.animation.time = 4.0;
    let changes = [
        ("gamma", 8.0, [5.0, 7.0]),
        ("passes", 6.0, [2.0, 5.0]),
        ("contrast", 16.0, [2.0, 8.0]),
        ("white_level", 200.0, [0.0, 200.0]),
        ("early_clip", 1.0, [0.0, 1.0]),
        ("palette_mode", 1.0, [0.0, 0.0]),
    ];
    for (name, value, _) in changes {
        Flame::parameter(name).unwrap().set(&mut end, 0, value);
    }
    let film = Film::new(vec![plain(), end], Plan::Keyframes).unwrap();
    for (name, _, expected) in changes {
        for (time, expected) in [1.0, 3.0].into_iter().zip(expected) {
            let found = Flame::parameter(name).unwrap().get(&film.at(time), 0);
            assert!(
                (found - expected).abs() < 1e-12,
                "{name} is {found} at {time}"
            );
        }
    }
}
