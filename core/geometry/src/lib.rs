//! Works out, on the host, the shapes and patterns that some variations read from tables.
//!
//! A variation's `//! table: NAME` line names a function here. Its WGSL reads the result with `table_number`.
//!
//! This crate is internal to flamewright: its items may change in any release.

mod coral;
mod growth;
mod inputs;
mod lsystem;
mod mandala;
mod maurer;
mod paths;
mod plants;
mod plots;
mod random;
mod solids;
mod terrain;
mod tiles;
mod truchet;
mod vector;

pub use inputs::Inputs;

/// The most numbers in one table.
pub const MAX_NUMBERS: usize = 1 << 23;

/// A table, or why the inputs give none.
pub type Table = Result<Vec<f32>, String>;

/// Makes the table that a variation names.
pub fn table(name: &str, inputs: &Inputs) -> Table {
    let numbers = match name {
        "aggregate" => growth::aggregate(inputs)?,
        "brownian_loop" => paths::brownian_loop(inputs),
        "coral" => coral::nodes(inputs)?,
        "curlicue" => paths::curlicue(inputs),
        "curve_graph" => plots::graph(inputs, &["x"], "sin(3 * x)")?,
        "implicit_surface" => plots::implicit_surface(inputs)?,
        "landscape" => terrain::landscape(inputs),
        "lsystem" => lsystem::lines(inputs)?,
        "mandala" => mandala::periods(inputs, 1000)?,
        "mandala2" => mandala::periods(inputs, 2000)?,
        "maurer_statistics" => maurer::statistics(inputs),
        "multiscale_truchet" => truchet::image(inputs),
        "no_displacement_map" if inputs.text("displ_map_filename").is_empty() => Vec::new(),
        "no_displacement_map" => return Err("a displacement map is not supported".into()),
        "orbit_rings" => plots::orbit_rings(inputs)?,
        "parametric_surface" => plots::parametric_surface(inputs)?,
        "plant" => plants::triangles(inputs)?,
        "polar_curve" => plots::graph(inputs, &["t"], "cos(4 * t)")?,
        "polar_surface" => plots::graph(inputs, &["t", "u"], "1 + cos(5 * t) * sin(u) / 4")?,
        "polygon_rows" => tiles::polygons(inputs),
        "snowflake" => growth::snowflake(inputs)?,
        "solid" => solids::triangles(inputs)?,
        "surface_graph" => plots::graph(inputs, &["x", "z"], "sin(2 * x) * sin(2 * z) / 2")?,
        "tile_turns" => tiles::turns(inputs),
        _ => return Err(format!("there is no table `{name}`")),
    };
    if numbers.len() > MAX_NUMBERS {
        return Err(format!(
            "the shape has more numbers than the limit of {MAX_NUMBERS}"
        ));
    }
    Ok(numbers)
}
