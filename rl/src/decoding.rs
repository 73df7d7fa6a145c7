//! From an observation back to its position.

use nard::{BAR, Contact, Error, Men, Position, Reason, Result, Rules, Side};

use crate::{
    OBSERVATION_HIGH, Observation, encode,
    encoding::{BAR_AND_OFF, DICE, POINTS, SIDE},
};

/// The position that an observation shows: the inverse of [`encode`].
///
/// An observation holds neither its rules nor the colour of the side to move, so both are given.
/// Its dice are ignored, and in mid-turn the result is the board as it stands.
///
/// ```
/// use nard::{Rules, Side};
///
/// let rules: Rules = "backgammon".parse()?;
/// let observation = nard_rl::encode(&rules.start());
/// assert_eq!(nard_rl::decode(&observation, &rules, Side::White)?, rules.start());
/// # Ok::<(), nard::Error>(())
/// ```
pub fn decode(observation: &Observation, rules: &Rules, to_move: Side) -> Result<Position> {
    let refusal = |fault: String| {
        Error::new(Reason::BadPosition, format!("the observation is no position of {rules}: {fault}"))
    };
    if let Some(index) = observation.iter().zip(OBSERVATION_HIGH).position(|(&entry, most)| entry > most) {
        let (entry, most) = (observation[index], OBSERVATION_HIGH[index]);
        return Err(refusal(format!("entry {index} is {entry}, and can be {most} at most")));
    }
    let position = read(observation, rules, to_move).map_err(|error| refusal(error.to_string()))?;
    // The planes repeat each other, and so can disagree.
    let expected = encode(&position);
    match (0..DICE).find(|&index| observation[index] != expected[index]) {
        None => Ok(position),
        Some(index) => {
            let (entry, due) = (observation[index], expected[index]);
            Err(refusal(format!("entry {index} is {entry}, but the other entries make it {due}")))
        }
    }
}

fn read(observation: &Observation, rules: &Rules, to_move: Side) -> Result<Position> {
    let mover = read_side(&observation[..SIDE], observation[BAR_AND_OFF], None)?;
    let waiter = read_side(&observation[SIDE..], observation[BAR_AND_OFF + 2], Some(rules.contact()))?;
    let [white, black] = if to_move == Side::White { [mover, waiter] } else { [waiter, mover] };
    Position::new(rules, white, black, to_move)
}

/// `across` is given for the opponent, whose planes are in the mover's numbering.
fn read_side(planes: &[u8], bar: u8, across: Option<Contact>) -> Result<Men> {
    let entry = |plane: usize, point: u8| {
        let column = across.map_or(point, |contact| contact.opposite(point));
        planes[plane * POINTS + usize::from(column) - 1]
    };
    let counts = std::array::from_fn(|point| match point as u8 {
        0 => 0,
        BAR => bar,
        point => (0..4).map(|plane| entry(plane, point)).sum(),
    });
    (1..BAR).filter(|&point| entry(4, point) == 1).try_fold(Men::from_counts(&counts)?, Men::with_pinned)
}
