//! `flamewright bench`

mod lab;
mod occupancy;
mod render;
mod restrictions;
mod results;

#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  flamewright bench all --quick
  flamewright bench render sheep.flame
  flamewright bench sort --plot sort.svg")]
pub enum Experiment {
    /// Time flames on every backend and accumulation method
    Render(render::Arguments),
    /// Work out how many blocks of a CUDA kernel a multiprocessor holds. Needs no GPU
    Occupancy(occupancy::Arguments),
    #[command(flatten)]
    Lab(lab::Arguments),
}

pub fn run(experiment: &Experiment) -> anyhow::Result<()> {
    match experiment {
        Experiment::Render(arguments) => render::run(arguments),
        Experiment::Occupancy(arguments) => occupancy::run(arguments),
        Experiment::Lab(arguments) => lab::run(arguments),
    }
}
