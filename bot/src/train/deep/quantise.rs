//! From a deep net's floats to its file.

use nard::{Error, Reason, Rules};

use crate::net::deep::{DeepShape, INPUTS, INPUTS_WITHOUT_PINS, TILE};
use crate::net::file::File;
use crate::net::weights::{OUTPUTS, VALUE_ONE, WEIGHT_ONE};

/// A trained deep net. Every value that passes through it must be between −16 and 16.
pub struct Floats<'a> {
    /// The blocks, of which the first reads the inputs and the others the stream.
    pub blocks: Vec<FloatBlock<'a>>,
    /// For each output, its weights for the stream and then its bias.
    pub last: &'a [f32],
}

/// One block of [`Floats`].
pub struct FloatBlock<'a> {
    /// For each hidden unit, its gate's weights and then its bias.
    pub gates: &'a [f32],
    /// The same for its value.
    pub values: &'a [f32],
    /// For each value of the stream, its weights for the hidden units and then its bias.
    pub sums: &'a [f32],
}

/// The contents of a net file, for a net that has learned `rules` from so many `games`.
///
/// # Errors
/// If no net file can have its shape, or a weight is too large.
pub fn net_file(rules: Rules, games: u64, net: &Floats) -> Result<Vec<u8>, Error> {
    let stream = (net.last.len() / OUTPUTS).saturating_sub(1);
    let hidden = net.blocks.first().map_or(0, |first| first.gates.len() / (INPUTS + 1));
    let inputs = if rules.contact().has_pins() { INPUTS } else { INPUTS_WITHOUT_PINS };
    let shape =
        bytemuck::cast::<_, DeepShape>([inputs, hidden, stream, net.blocks.len()].map(|size| size as u16));
    if !shape.is_possible() {
        return Err(Error::new(Reason::BadNet, format!("a net file cannot have the shape {shape:?}")));
    }
    let mut bytes = Vec::new();
    for (index, block) in net.blocks.iter().enumerate() {
        let (given, kept) = if index == 0 { (INPUTS, inputs) } else { (stream, stream) };
        let half = TILE / 2 * (given + 1);
        for (gates, values) in block.gates.chunks(half).zip(block.values.chunks(half)) {
            write_tile(&[gates, values].concat(), given, kept, &mut bytes)?;
        }
        for rows in block.sums.chunks(TILE * (hidden + 1)) {
            write_tile(rows, hidden, hidden, &mut bytes)?;
        }
    }
    write_tile(net.last, stream, stream, &mut bytes)?;
    if bytes.len() != shape.bytes() {
        return Err(Error::new(Reason::BadNet, "the net's blocks are not all of one size"));
    }
    Ok(File::new_deep(rules, games, shape, &bytes).bytes().to_vec())
}

/// Each of the `rows` is an output's `given` weights, of which the first `kept` are written, and then its bias. Outputs
/// that are missing from the tile are zero.
fn write_tile(rows: &[f32], given: usize, kept: usize, bytes: &mut Vec<u8>) -> Result<(), Error> {
    let float =
        |output: usize, input: usize| rows.get(output * (given + 1) + input).copied().unwrap_or_default();
    for output in 0..TILE {
        bytes.extend(((float(output, given) * (VALUE_ONE * WEIGHT_ONE) as f32).round() as i32).to_le_bytes());
    }
    for (pair, place) in (0..kept / 2).flat_map(|pair| (0..2 * TILE).map(move |place| (pair, place))) {
        let weight = float(place / 2, 2 * pair + place % 2);
        let whole = (weight * WEIGHT_ONE as f32).round();
        if !(-32767.0..=32767.0).contains(&whole) {
            return Err(Error::new(
                Reason::BadNet,
                format!("a weight of {weight} is too large for a net file"),
            ));
        }
        bytes.extend((whole as i16).to_le_bytes());
    }
    Ok(())
}
