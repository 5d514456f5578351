//! Networks in files, to try them before they are built in.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

use crate::{engine::evaluation::network::Network, rules::Variant};

/// What `Network::from_bytes` reads.
pub fn to_bytes(Network { tempo, table, biases, outputs, rows }: &Network) -> Vec<u8> {
    let pairs = [tempo].into_iter().chain(table.as_flattened()).chain(biases).flat_map(|weight| weight.to_le_bytes());
    let rows = [outputs].into_iter().chain(rows.iter().map(|row| &row.0)).flatten().flatten();
    pairs.chain(rows.map(|weight| weight.cast_unsigned())).collect()
}

/// The network in the file at `path`, or else the one that is built in.
pub fn load(variant: Variant, path: Option<&Path>) -> Result<&'static Network> {
    let Some(path) = path else { return Ok(Network::of(variant.family())) };
    let bytes = fs::read(path).with_context(|| path.display().to_string())?;
    let network = Network::from_bytes(variant.family(), &bytes);
    ensure!(to_bytes(&network) == bytes, "{}: not a network for {variant}", path.display());
    Ok(Box::leak(network.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Family;

    #[test]
    fn the_weights_that_are_built_in_are_whole() {
        for variant in Family::all().map(Family::usual) {
            let path = format!("{}/src/engine/weights/{variant}.bin", env!("CARGO_MANIFEST_DIR"));
            assert_eq!(load(variant, Some(path.as_ref())).unwrap(), Network::of(variant.family()));
        }
    }
}
