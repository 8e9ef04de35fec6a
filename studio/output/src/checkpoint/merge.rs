//! Adds checkpoints, a row at a time and without a device.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use flamewright_engine::Error;
use flamewright_engine::histogram::Cell;
use flamewright_engine::work::MAX_ITERATIONS;

use super::row::Row;
use super::{Checkpoint, Header, Writer, refusal};

/// The sum has the first one's name and tone. `output` may be one of the parts.
pub fn merge(parts: &[PathBuf], output: &Path) -> Result<Checkpoint, Error> {
    let parts = parts
        .iter()
        .map(|path| Checkpoint::open(path))
        .collect::<Result<Vec<_>, _>>()?;
    let first = parts
        .first()
        .ok_or_else(|| Error::unwritable(output, "there is nothing to merge"))?;
    let mut owners = BTreeMap::new();
    for part in &parts {
        if let Some(difference) = part.header.difference(&first.header) {
            return Err(refusal(
                &part.path,
                format!("unlike {}, it is of {difference}", first.path.display()),
            ));
        }
        if let Some(other) = part
            .header
            .streams
            .iter()
            .find_map(|&stream| owners.insert(stream, &part.path))
        {
            let advice = "give each render a --shard or a --seed of its own";
            return Err(refusal(
                &part.path,
                format!("it has the same samples as {}; {advice}", other.display()),
            ));
        }
    }
    if parts
        .iter()
        .map(|part| part.iterations() as f64)
        .sum::<f64>()
        > MAX_ITERATIONS
    {
        return Err(Error::Limit(format!(
            "the sum would have more than the limit of {MAX_ITERATIONS:e} iterations"
        )));
    }

    let header = Header {
        streams: owners.into_keys().collect(),
        ..first.header.clone()
    };
    let mut writer = Writer::new(output, header)?;
    for number in 0..first.places.len() {
        let mut cells = vec![Cell::default(); first.header.columns as usize];
        parts
            .iter()
            .try_for_each(|part| part.add_rows(number, &mut cells))?;
        let iterations = parts.iter().map(|part| part.iterations_of(number)).sum();
        writer.put(
            number,
            &Row::new(iterations, &cells, first.header.has_hits()),
        )?;
    }
    writer.save()?;
    Ok(writer.saved.expect("a histogram has rows, so it was saved"))
}
