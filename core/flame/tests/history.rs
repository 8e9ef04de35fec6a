//! A picture's copy of a flame has what draws it, its title and its credit, and nothing private.

use flamewright_flame::Flame;

#[test]
fn history_notes_comments_and_paths_are_left_out() {
    let flame: Flame = r#"<flame name="Dawn" nick="Ann" url="example.org/ann" version="JWildfire" notes="SECRET"
        brood="7" owner="secret@example.org" background_image="/home/secret/sky.png" mixer_mode="FULL">
        <!-- secret -->
        <xform weight="1" linear="1" nonesuch="0.5" nonesuch_file="C0FFEE2F686F6D652F7365637265742F612E706E67" by="secret">
            <motion motion_frequency="1" motion_function="sin" linear="1"/><!-- secret -->
        </xform>
        <color index="0" rgb="9 8 7"/>
        <edit nick="secret@example.org"><edit filename="/home/secret/old.flame"/></edit>
        <remark>secret</remark>
    </flame>"#
        .parse()
        .unwrap();
    let xml = flame.without_history().to_xml();
    for private in ["secret", "brood", "c0ffee", "<edit"] {
        assert!(
            !xml.to_lowercase().contains(private),
            "{private} is in {xml}"
        );
    }
    for public in [
        "Dawn",
        "Ann",
        "example.org/ann",
        "mixer_mode",
        "nonesuch=",
        "motion_function",
    ] {
        assert!(xml.contains(public), "{public} is not in {xml}");
    }
}
