//! Layers, RGB colour, tables, backgrounds and solids, against results that are known on paper.

use flamewright_engine::{Backend, Error, Format, Image, Render, picture};
use flamewright_flame::Flame;

use crate::flames::{CURVED, Filled, SIDE, SQUARE, develop, even_square, flame, quarter};

/// A flame in JWildfire's dialect that is given in flamewright's own terms, so that it has none of JWildfire's defaults.
fn jwildfire(attributes: &str, children: &str) -> Flame {
    flame(
        &format!("{SQUARE} dialect='jwildfire' quality='2000' {attributes}"),
        children,
    )
}

/// A variation of the flame's own, with this body.
fn own(name: &str, body: &str) -> String {
    format!(
        "<variation name='{name}'><![CDATA[fn variation(p: vec3f, w: f32) -> vec3f {{ {body} }}]]></variation>"
    )
}

/// An xform that takes every point to the middle of one quarter of the square.
fn spot(number: usize, attributes: &str) -> String {
    let [x, y] = [number % 2, number / 2].map(|half| half as f64 - 0.5);
    format!("<xform weight='1' {attributes} linear='1' coefs='0 0 0 0 {x} {y}'/>")
}

#[track_caller]
fn assert_near<const N: usize>(found: [f64; N], expected: [f64; N], tolerance: f64) {
    let is_near = found
        .iter()
        .zip(expected)
        .all(|(found, expected)| (found - expected).abs() <= tolerance);
    assert!(is_near, "{found:?} is not {expected:?}");
}

fn pixel(image: &Image, column: usize, row: usize) -> [f64; 3] {
    std::array::from_fn(|channel| image.bytes()[4 * (row * SIDE + column) + channel].into())
}

pub fn layers_share_the_iterations_and_have_their_own_weights_finals_and_palettes(
    backend: &mut dyn Backend,
) {
    let layer = |attributes, xforms: String| {
        format!(
            "<layer dialect='jwildfire' {attributes}>{xforms}<palette count='256'>{}</palette></layer>",
            "FF0000".repeat(256)
        )
    };
    let moved = spot(0, "") + &spot(0, "") + "<finalxform linear='1' coefs='1 0 0 1 1 0'/>";
    let layers = [
        spot(0, "color='1'"),
        layer("weight='2'", moved),
        layer("weight='0.5' density='0.5'", spot(2, "")),
        layer("visible='0'", spot(3, "")),
    ];
    let filled = Filled::new(backend, &jwildfire("", &layers.concat()));
    assert_near(
        filled.quarters(3),
        [1.0 / 3.0, 1.0 / 3.0, 1.0 / 12.0, 0.0],
        0.002,
    );
    // The heaviest layer's white is the histogram's.
    assert_near(filled.quarters(0), [0.0, 1.0 / 3.0, 1.0 / 48.0, 0.0], 0.002);
    assert_near(filled.quarters(2), [1.0 / 6.0, 0.0, 0.0, 0.0], 0.002);
}

pub fn red_green_and_blue_come_from_variations_and_from_targets(backend: &mut dyn Backend) {
    let paint = own(
        "paint",
        "set_rgb(vec3f(0.25, 0.5, 1.0)); return vec3f(0.0);",
    );
    // Each xform follows the one before it. The second goes half way to a white, which is 200 / 256 in JWildfire.
    let xforms = [
        spot(0, "paint='1' chaos='0 1 0'"),
        spot(
            1,
            "color_type='TARGET' targetcolor='1 1 1' color_speed='0.5' chaos='0 0 1'",
        ),
        spot(2, "color_type='NONE' chaos='1 0 0'"),
    ];
    let filled = Filled::new(backend, &jwildfire("", &(paint + &xforms.concat())));
    for (channel, painted) in [0.25_f64, 0.5, 1.0].into_iter().enumerate() {
        let pulled = painted.midpoint(200.0 / 256.0);
        assert_near(
            filled.quarters(channel),
            [painted / 3.0, pulled / 3.0, pulled / 3.0, 0.0],
            0.002,
        );
    }
}

pub fn opacity_is_a_chance_and_a_hidden_point_stays_hidden(backend: &mut dyn Backend) {
    let switch = own("switch_off", "hidden = w > 1.0; return vec3f(0.0);");
    let xforms = [
        spot(0, "switch_off='2' chaos='0 1 0 0'"),
        spot(1, "chaos='0 0 1 0'"),
        spot(2, "switch_off='1' chaos='0 0 0 1'"),
        spot(3, "opacity='0.5' chaos='1 0 0 0'"),
    ];
    let filled = Filled::new(backend, &jwildfire("", &(switch + &xforms.concat())));
    assert_near(filled.quarters(3), [0.0, 0.0, 0.25, 0.025], 0.002);
    assert!(filled.cells.iter().all(|cell| cell[3] % filled.unit == 0));
}

pub fn post_symmetry_plots_its_first_arm_twice(backend: &mut dyn Backend) {
    let symmetry = "post_symmetry_type='POINT' post_symmetry_order='4'";
    let filled = Filled::new(backend, &jwildfire(symmetry, &spot(0, "")));
    assert_near(filled.quarters(3), [0.4, 0.2, 0.2, 0.2], 0.002);
}

pub fn a_subflame_and_a_final_xform_remember_their_own_points(backend: &mut dyn Backend) {
    let gasket: String = (0..3)
        .map(|number| quarter(number, &format!("weight='{}'", number + 1)))
        .collect();
    let spelled: String = format!("<flame>{gasket}<color index='0' rgb='9 9 9'/></flame>")
        .bytes()
        .map(|byte| format!("{byte:02X}"))
        .collect();
    let subflame = format!("subflame_wf='1' subflame_wf_flame='{spelled}'");
    for xforms in [
        format!("<xform weight='1' {subflame}/>"),
        spot(3, "") + &format!("<finalxform {subflame}/>"),
    ] {
        let filled = Filled::new(backend, &jwildfire("", &xforms));
        assert_near(filled.quarters(3), [1.0 / 6.0, 1.0 / 3.0, 0.5, 0.0], 0.003);
        // The gasket's hole is there at the second level too, which it would not be if each step began anew.
        assert_eq!(filled.cells[12 * SIDE + 12], [0; 4]);
    }
}

pub fn tables_are_read_within_their_bounds(backend: &mut dyn Backend) {
    let places = "vec2f(-0.5), ".repeat(7) + "vec2f(0.5, -0.5), vec2f(-0.5, 0.5), vec2f(0.5)";
    let pick = own(
        "pick",
        &format!(
            "let places = array({places}); return vec3f(places[i32(20.0 * random()) - 5], 0.0);"
        ),
    );
    let filled = Filled::new(
        backend,
        &jwildfire("", &(pick + "<xform weight='1' pick='1'/>")),
    );
    // The ten indices that are out of range give the last entry.
    assert_near(filled.quarters(3), [0.35, 0.05, 0.05, 0.55], 0.002);
}

pub fn a_loop_counts_to_a_number_of_the_run_and_is_stopped_if_it_never_ends(
    backend: &mut dyn Backend,
) {
    let count = own(
        "count",
        "var x = 0.0; for (var i = 0; i < i32(w * (1.0 + floor(2.0 * random()))); i++) { x += 1.0; } return vec3f(select(-0.5, 0.5, x > w), -0.5, 0.0);",
    );
    let counting = |rounds: f64| {
        let mut flame = jwildfire("", &format!("{count}<xform weight='1' count='{rounds}'/>"));
        flame.quality = 20.0;
        flame
    };
    // From round `w` on, each round goes on with a chance of a half.
    assert_near(
        Filled::new(backend, &counting(9.0)).quarters(3),
        [0.5, 0.5, 0.0, 0.0],
        0.02,
    );
    let endless = counting(1e9);
    let stopped = Render::start(backend, &endless, 0).unwrap().finish();
    assert!(
        matches!(&stopped, Err(Error::Limit(why)) if why.contains("`count`")),
        "{stopped:?}"
    );
}

pub fn the_background_has_its_gradient_and_what_its_xforms_paint(backend: &mut dyn Backend) {
    let gradient = "background_type='GRADIENT_2X2' background_ul='1 0 0' background_lr='0 1 0' white_level='200'";
    let stripe = own(
        "stripe",
        "set_rgb(vec3f(0.0, 0.0, select(0.0, 0.8, p.x > 0.0))); return p;",
    );
    let unseen = "<xform weight='1' linear='1' coefs='0 0 0 0 9 9'/>";
    let image = picture(
        backend,
        &jwildfire(
            gradient,
            &format!("{stripe}{unseen}<bgxform weight='0.5' stripe='1'/>"),
        ),
        0,
    )
    .unwrap();
    assert_eq!(
        [pixel(&image, 0, 0), pixel(&image, 31, 31)],
        [[255.0, 0.0, 0.0], [0.0, 255.0, 102.0]]
    );
    assert_near(
        pixel(&image, 10, 20),
        [255.0 * 21.0 * 11.0 / 961.0, 255.0 * 200.0 / 961.0, 0.0],
        0.51,
    );
}

pub fn a_solid_shows_its_nearest_surface_lit_and_in_shadow(backend: &mut dyn Backend) {
    // A red floor, and a green square above its middle. Light falls from 45° to one side.
    let sheet = own(
        "sheet",
        "set_rgb(vec3f(f32(w > 1.0), f32(w < 1.0), 0.0)); return vec3f(w * (vec2f(random(), random()) - 0.5), select(0.5, 0.0, w > 1.0));",
    );
    let settings = "sld_render_enabled='1' sld_render_ao_enabled='0' sld_render_shadow_type='FAST' sld_render_shadowmap_size='128' \
        sld_render_shadowmap_bias='0.1' white_level='200' sld_render_material_count='1' sld_render_material_ambient0='0.3' \
        sld_render_material_diffuse0='0.5' sld_render_material_phong0='0' sld_render_ligtht_count='1' sld_render_light_azimuth0='45' \
        sld_render_light_intensity0='1' sld_render_light_blue0='1' sld_render_light_shadow_intensity0='0.75'";
    let image = picture(
        backend,
        &jwildfire(
            settings,
            &format!("{sheet}<xform weight='1' sheet='3'/><xform weight='1' sheet='0.5'/>"),
        ),
        0,
    )
    .unwrap();
    let diffuse = 0.5 * std::f64::consts::FRAC_1_SQRT_2;
    let (own_color, light) = (255.0 * (0.3 + diffuse * 0.1), 255.0 * diffuse);
    assert_near(pixel(&image, 16, 16), [0.0, own_color, light], 1.0);
    assert_near(pixel(&image, 24, 16), [own_color, 0.0, light], 1.0);
    assert_near(
        pixel(&image, 8, 16),
        [own_color / 4.0, 0.0, light / 4.0],
        1.0,
    );
}

pub fn a_solids_samples_of_one_depth_do_not_mix_their_colors(backend: &mut dyn Backend) {
    let sheet = own(
        "sheet",
        "set_rgb(vec3f(f32(w > 3.0), f32(w < 3.0), 0.0)); return vec3f(w * (vec2f(random(), random()) - 0.5), 0.0);",
    );
    let xforms = format!("{sheet}<xform weight='1' sheet='3.5'/><xform weight='1' sheet='2.5'/>");
    let cells = Filled::new(backend, &jwildfire("sld_render_enabled='1'", &xforms)).cells;
    let colors = Vec::from_iter(
        cells
            .iter()
            .map(|cell| [cell[0] & 255, cell[0] >> 8].map(|part| part > 0)),
    );
    assert!(colors.contains(&[true, false]) && colors.contains(&[false, true]));
    assert!(!colors.contains(&[true, true]));
}

pub fn round_filters_keep_an_even_square_even(backend: &mut dyn Backend) {
    let mut level = |filter: &str| {
        let mut flame = flame(
            &format!(
                "size='32 32' scale='32' quality='3000' dialect='jwildfire' white_level='200' estimator_radius='0' low_density_brightness='0' brightness='2' gamma='1' {filter}"
            ),
            &even_square(),
        );
        flame.layers[0]
            .xforms
            .iter_mut()
            .for_each(|xform| xform.color = 0.0);
        let image = picture(backend, &flame, 0).unwrap();
        (0..SIDE)
            .map(|place| pixel(&image, place, place)[0])
            .sum::<f64>()
            / SIDE as f64
    };
    // JWildfire takes samples for the border too, which brightens a picture that is this small.
    let brightened =
        |border: f64| 255.0 * 2.0 * 2.0 * (1.0 + 0.25 * (1.0 + border / 16.0).powi(2)).log10();
    for (kernel, border) in [
        ("GAUSSIAN", 1.0),
        ("MITCHELL_SMOOTH", 2.0),
        ("MITCHELL_SINEPOW", 2.0),
        ("LANCZOS3", 2.0),
    ] {
        assert_near(
            [level(&format!("filter='0.75' filter_kernel='{kernel}'"))],
            [brightened(border)],
            1.5,
        );
    }
}

pub fn jwildfires_filters_glow_and_mixer_develop_as_on_the_cpu(backend: &mut dyn Backend) {
    let mut cpu = flamewright_auto::BackendKind::Cpu.open(0).unwrap();
    let curve = |name| {
        format!(
            "mixer_{name}_curve_point_count='2' mixer_{name}_curve_y0='9000' mixer_{name}_curve_x1='25600' mixer_{name}_curve_y1='2000'"
        )
    };
    for settings in [
        "filter_kernel='MITCHELL_SMOOTH' supersample='2' low_density_brightness='3'".into(),
        "filter_kernel='MITCHELL_SINEPOW' filter_low_density='0.5' filter_sharpness='4.5'".into(),
        format!(
            "filter_kernel='SINEPOW5' supersample='3' mixer_mode='FULL' {} {}",
            curve("rg"),
            curve("bb")
        ),
        format!(
            "mixer_mode='BRIGHTNESS' {} background_type='GRADIENT_2X2_C' background_cc='0 0 1'",
            curve("rr")
        ),
    ] {
        let flame = flame(
            &format!(
                "dialect='jwildfire' size='96 64' scale='30' quality='30' filter='0.75' estimator_radius='0' {settings}"
            ),
            CURVED,
        );
        let cells = Filled::new(cpu.as_mut(), &flame).cells;
        let [mut ours, mut theirs] = [(); 2].map(|()| Image::new(Format::default()));
        develop(backend, &flame, &cells, &mut ours);
        develop(cpu.as_mut(), &flame, &cells, &mut theirs);
        let far = ours
            .bytes()
            .iter()
            .zip(theirs.bytes())
            .filter(|(a, b)| a.abs_diff(**b) > 1)
            .count();
        // A pixel within rounding of one of the adaptive kernel's thresholds may take the other taps.
        assert!(
            far <= 6 && ours.bytes().iter().any(|&level| (50..200).contains(&level)),
            "{far} levels differ with {settings}"
        );
    }
}

pub fn a_point_that_is_not_a_number_is_lost_and_a_field_spoils_its_color(
    backend: &mut dyn Backend,
) {
    let source = own(
        "leaky",
        "return vec3f(select(-0.5, sqrt(-1.0 - random()), random() < 0.02), -0.5, 0.0);",
    );
    let shares = |backend: &mut dyn Backend, field: &str| {
        let xforms = format!(
            "{source}<xform weight='1' color='1' color_speed='1' leaky='1'/>\
             <xform weight='1' color='1' linear='1' wfield_type='{field}' wfield_color_intensity='0.01'/>"
        );
        let filled = Filled::new(backend, &jwildfire("", &xforms));
        [3, 0].map(|channel| filled.quarters(channel)[0])
    };
    // One step in 100 loses the point, which stays lost for two steps in the mean. The first colour is red, and the last blue.
    assert_near(shares(backend, "PERLIN_NOISE"), [0.98, 0.98], 0.01);
    assert_near(shares(backend, "WHITE_NOISE"), [1.0, 0.0], 0.01);
}
