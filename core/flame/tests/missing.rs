//! Whatever would change the picture is named, and nothing else stands in the way.

use flamewright_flame::Flame;

fn flame(settings: &str, xform: &str) -> Flame {
    let text = format!(
        r#"<flame version="JWildfire" {settings}><xform weight="1" julian="1" {xform}/><color index="0" rgb="9 8 7"/></flame>"#
    );
    text.parse().unwrap()
}

#[test]
fn what_is_in_use_is_named_and_is_still_missing_after_saving() {
    let curve = r#"otherCurve_point_count="1" otherCurve_x0="3" otherCurve_enabled="true""#;
    for (settings, xform, expected) in [
        (
            "",
            r#"none="1" none_size="2" none#1#="1" pre_none="2""#,
            "`none`, `pre_none`",
        ),
        (
            "",
            r#"julian_none="1" julian_none_fx_priority="0" julian_none_a="1""#,
            "`julian_none`",
        ),
        (
            "",
            r#"julian_wobble="0.5""#,
            "the parameter `julian_wobble`",
        ),
        (
            "",
            r#"julian_fx_priority="2""#,
            "the parameter `julian_fx_priority`",
        ),
        (
            r#"cam_pitch="1""#,
            r#"julian_z="1""#,
            "the parameter `julian_z`",
        ),
        ("", curve, "JWildfire's motion curve otherCurve"),
        (
            r#"sld_render_enabled="1" cam_dof="1""#,
            "",
            "depth of field in a solid (cam_dof)",
        ),
        (
            r#"cam_dof="1" cam_dof_shape="BRUSH_STROKE""#,
            "",
            "the blur shape BRUSH_STROKE (cam_dof_shape)",
        ),
        (
            r#"post_blur_radius="2""#,
            "",
            "post blur (post_blur_radius)",
        ),
    ] {
        assert!(
            flame(&settings.to_uppercase(), &xform.to_uppercase())
                .check()
                .is_err(),
            "{expected}"
        );
        let mut flame = flame(settings, xform).to_xml().parse::<Flame>().unwrap();
        let error = flame.check().unwrap_err().to_string();
        assert!(
            error.ends_with(&format!("flamewright lacks: {expected}")),
            "{error}"
        );
        flame.allow_missing = true;
        assert_eq!(flame.check(), Ok(()));
    }
}

#[test]
fn what_is_neutral_or_only_filters_is_not_missing() {
    let settings = r#"mixer_mode="OFF" cam_dof_shape="HEART" post_blur_radius="0.0" antialias_amount="0.25"
        ai_post_denoiser="OIDN" sld_render_enabled="0" sld_render_ao_enabled="1" background_image="""#;
    let xform = r#"none="0.0" none_size="2" none_fx_priority="1" julian_fx_priority="0" julian_z="1" material="0.5"
        wfield_type="WHITE_NOISE" wfield_noise_seed="7" wfield_jitter_intensity="0.0" mod_hue_speed="1" name="7" auger="1" auger_half_scale="2"
        weightCurve_point_count="2" weightCurve_x1="30" weightCurve_view_xmax="70" weightCurve_enabled="false""#;
    assert_eq!(flame(settings, xform).missing(), []);
    assert_eq!(
        flame(&settings.to_uppercase(), &xform.to_uppercase()).missing(),
        []
    );
}
