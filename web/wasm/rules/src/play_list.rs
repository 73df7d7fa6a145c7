//! A roll's plays in one array of numbers, so that listing them makes no text and no object for each step.
//!
//! The array holds the position, the two dice, and then a number for each play, with a byte for each of its steps.

use nard::{Dice, Play, Position, Reason, Turn};
use nard_web_values::{Refusal, Result, ToJson};
use wasm_bindgen::prelude::*;

/// `src/play.ts` has the same number.
const FIRST_PLAY: usize = 18;

pub fn list(position: &Position, dice: Dice) -> Vec<i32> {
    // Each use of `for_each_play` would be another copy of the generator to download.
    let plays = position.legal_plays(dice);
    let number =
        |play: &Play| i32::from_le_bytes(play.step_bytes().map(|[origin, die, ..]| origin << 3 | die));
    let mut list = Vec::with_capacity(FIRST_PLAY + plays.len());
    list.extend(bytemuck::cast::<_, [i32; 16]>(position.to_bytes()));
    list.extend([dice.first(), dice.second()].map(i32::from));
    list.extend(plays.iter().map(number));
    list
}

/// The play at `index` of an array that [`list`] made.
pub fn play(list: &[i32], index: usize) -> Result<Play> {
    let (Some(&[ref position @ .., first, second]), Some(steps)) =
        (list.first_chunk::<FIRST_PLAY>(), list.get(index))
    else {
        return Err(Refusal::new(Reason::BadPlay, "this is not a play"));
    };
    let mut turn = Turn::new(&Position::from_bytes(&bytemuck::cast(*position))?, Dice::new(first, second)?)?;
    for step in steps.to_le_bytes().into_iter().filter(|&step| step != 0) {
        turn.step(step >> 3, step & 7)?;
    }
    Ok(turn.finish()?)
}

#[wasm_bindgen]
pub fn listed_play(list: &[i32], index: usize) -> Result<JsValue> {
    Ok(play(list, index)?.js())
}

/// The play that has this result and these steps, of four bytes each.
pub fn from_parts(result: &str, steps: &[u8]) -> Result<Play> {
    let steps = std::array::from_fn(|index| steps.as_chunks().0.get(index).copied().unwrap_or_default());
    Ok(Play::from_bytes(&nard_web_values::read_position(result)?.to_bytes(), steps)?)
}
