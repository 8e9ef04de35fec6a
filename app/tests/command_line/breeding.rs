//! `mutate` and `cross`.

use flamewright_flame::{Document, Flame};

use crate::{GASKET, Workdir};

fn flames_in(dir: &Workdir, name: &str) -> Vec<Flame> {
    let document = Document::open(&dir.path(name)).unwrap();
    (0..document.count())
        .map(|index| document.entry(index).unwrap().flame)
        .collect()
}

#[test]
fn mutants_follow_from_the_seed_have_names_of_their_own_and_never_replace_their_parent() {
    let dir = Workdir::with(GASKET);
    for name in ["a.flame", "b.flame"] {
        dir.ends(&format!("mutate in.flame -n 2 --seed 5 -o {name}"), 0);
    }
    assert_eq!(dir.read("a.flame"), dir.read("b.flame"));
    let (parent, mutants) = (
        flames_in(&dir, "in.flame").remove(0),
        flames_in(&dir, "a.flame"),
    );
    assert_eq!(
        [&mutants[0].name, &mutants[1].name],
        ["gasket 5-0", "gasket 5-1"]
    );
    assert!(mutants.iter().all(|mutant| mutant.layers != parent.layers));
    assert!(
        dir.ends("mutate in.flame -o in.flame", 1)
            .contains("is an input")
    );
    dir.ends("mutate in.flame --strength 2 -o c.flame", 2);
}

#[test]
fn crosses_of_two_programs_flames_have_parts_of_both_and_render() {
    let dir = Workdir::with(GASKET);
    let other = GASKET
        .replace(r#""gasket""#, r#""ewe" version="JWildfire""#)
        .replace("linear", "spherical");
    dir.write("ewe.flame", other.replace("48 32", "20 20"));
    dir.ends("cross in.flame ewe.flame -n 3 --seed 1 -o lambs.flame", 0);
    for (number, lamb) in flames_in(&dir, "lambs.flame").iter().enumerate() {
        assert_eq!(lamb.name, format!("gasket x ewe 1-{number}"));
        assert_eq!((lamb.size, lamb.variations().len()), ([48, 32], 2));
    }
    dir.ends("render lambs.flame --all -o lamb.png", 0);
    assert!(
        dir.ends("cross in.flame -o alone.flame", 2)
            .contains("two flames")
    );
}
