//! Tables for the variations that plot a formula, which a flame holds as text.

mod formula;
mod functions;
mod grid;
mod implicit;
mod orbit;

use std::num::NonZero;
use std::thread;

use crate::{Inputs, Table};
use formula::Formula;
use grid::Axis;
pub use implicit::points as implicit_surface;
pub use orbit::rings as orbit_rings;

const PARAMETERS: [&str; 8] = [
    "param_a", "param_b", "param_c", "param_d", "param_e", "param_f", "param_g", "param_h",
];

/// The grid of the one formula of a curve or surface. Each variable's range is in `NAMEmin` and `NAMEmax`.
pub fn graph(inputs: &Inputs, variables: &[&str], default: &str) -> Table {
    refuse_displacement(inputs)?;
    let formula = read(inputs, "formula", variables, default)?;
    let axes = Vec::from_iter(variables.iter().map(|name| Axis::of(inputs, name)));
    Ok(grid::table(&[formula], &axes))
}

/// The grids of x, y and z over u and v.
pub fn parametric_surface(inputs: &Inputs) -> Table {
    refuse_displacement(inputs)?;
    let torus = [
        "cos(u) * (1 + 0.4 * cos(v))",
        "sin(u) * (1 + 0.4 * cos(v))",
        "0.4 * sin(v)",
    ];
    let axes = ["u", "v"].map(|name| Axis {
        is_endless: inputs.whole("solid") == 0,
        ..Axis::of(inputs, name)
    });
    Ok(grid::table(&read_three(inputs, &["u", "v"], torus)?, &axes))
}

fn refuse_displacement(inputs: &Inputs) -> Result<(), String> {
    match inputs.text("displ_map_filename") {
        "" => Ok(()),
        _ => Err("a displacement map is not supported".into()),
    }
}

/// The formula in the named text, or the default if that is empty.
fn read(inputs: &Inputs, name: &str, variables: &[&str], default: &str) -> Result<Formula, String> {
    let text = Some(inputs.text(name).trim()).filter(|text| !text.is_empty());
    let mut constants = inputs.numbers.clone();
    constants.retain(|(name, _)| PARAMETERS.contains(name));
    Formula::parse(text.unwrap_or(default), variables, &constants)
        .map_err(|why| format!("`{name}` cannot be read: {why}"))
}

/// The formulas for x, y and z, or the defaults if all are empty. Otherwise an empty one is 0.
fn read_three(
    inputs: &Inputs,
    variables: &[&str],
    defaults: [&str; 3],
) -> Result<[Formula; 3], String> {
    let names = ["xformula", "yformula", "zformula"];
    let is_blank = names.iter().all(|name| inputs.text(name).trim().is_empty());
    let [x, y, z] = [0, 1, 2].map(|axis| {
        read(
            inputs,
            names[axis],
            variables,
            if is_blank { defaults[axis] } else { "0" },
        )
    });
    Ok([x?, y?, z?])
}

/// Does numbered jobs on all cores, and joins their results in order.
fn in_parallel<T: Send>(count: usize, job: impl Fn(usize) -> Vec<T> + Sync) -> Vec<T> {
    let share = count
        .div_ceil(thread::available_parallelism().map_or(1, NonZero::get))
        .max(1);
    let run = |first: usize| {
        let mut results = Vec::new();
        (first..count.min(first + share)).for_each(|number| results.append(&mut job(number)));
        results
    };
    thread::scope(|scope| {
        let workers = Vec::from_iter(
            (0..count)
                .step_by(share)
                .map(|first| scope.spawn(move || run(first))),
        );
        let mut results = Vec::new();
        for worker in workers {
            results.append(&mut worker.join().expect("evaluating a formula cannot fail"));
        }
        results
    })
}
