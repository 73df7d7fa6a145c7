//! The codes of the enums, as literals for cbindgen. A test holds them to the rules crate.

/// In place of a side: nobody.
pub const NARD_SIDE_NONE: i32 = -1;
/// Side: the side written first in a position.
pub const NARD_SIDE_WHITE: i32 = 0;
/// Side: the side written second.
pub const NARD_SIDE_BLACK: i32 = 1;

/// Preset: Long Nardy as it is played at home.
pub const NARD_PRESET_LONG_NARDY: i32 = 0;
/// Preset: Long Nardy by the Russian sport rules.
pub const NARD_PRESET_LONG_NARDY_SPORT: i32 = 1;
/// Preset: the modern Middle Eastern pinning game.
pub const NARD_PRESET_NARD: i32 = 2;
/// Preset: the Persian game of the 6th century.
pub const NARD_PRESET_NARDSHIR: i32 = 3;
/// Preset: the Castilian game of the 13th century.
pub const NARD_PRESET_TODAS_TABLAS: i32 = 4;
/// Preset: modern backgammon, or short nardy.
pub const NARD_PRESET_BACKGAMMON: i32 = 5;

/// Contact: contrary movement; a single man can be hit and sent to the bar.
pub const NARD_CONTACT_HIT: i32 = 0;
/// Contact: contrary movement; a single man can be pinned, and three or more leave a point open.
pub const NARD_CONTACT_PIN: i32 = 1;
/// Contact: parallel movement; any man closes his point.
pub const NARD_CONTACT_BLOCK: i32 = 2;

/// Opening: it throws two dice afresh.
pub const NARD_OPENING_RETHROW: i32 = 0;
/// Opening: it plays the two dice just thrown.
pub const NARD_OPENING_PLAY: i32 = 1;

/// Dice rule: as many steps as can be.
pub const NARD_DICE_RULE_MOST: i32 = 0;
/// Dice rule: as many as can be, and the higher die where only one can be played.
pub const NARD_DICE_RULE_HIGHER: i32 = 1;
/// Dice rule: the whole roll, or the turn is lost.
pub const NARD_DICE_RULE_ALL: i32 = 2;

/// Scoring: always 1.
pub const NARD_SCORING_SINGLE: i32 = 0;
/// Scoring: 2 if the loser has borne off no man.
pub const NARD_SCORING_GAMMON: i32 = 1;
/// Scoring: as `Gammon`, or 3 if that loser also has a man on the bar or on his 19 to 24.
pub const NARD_SCORING_BACKGAMMON: i32 = 2;
/// Scoring: from 1 to 4 for each man left, by the quadrant he stands in.
pub const NARD_SCORING_QUADRANTS: i32 = 3;

/// Head rule: one, but for the first-turn exception.
pub const NARD_HEAD_ONE: i32 = 0;
/// Head rule: any number.
pub const NARD_HEAD_FREE: i32 = 1;

/// First-turn rule: on 3-3, 4-4 or 6-6.
pub const NARD_FIRST_TURN_DOUBLES: i32 = 0;
/// First-turn rule: on any roll.
pub const NARD_FIRST_TURN_ANY: i32 = 1;
/// First-turn rule: on any double that one man cannot play in full.
pub const NARD_FIRST_TURN_BLOCKED: i32 = 2;

/// Block rule: after any step, even in passing.
pub const NARD_BLOCK_RULE_EVERY_STEP: i32 = 0;
/// Block rule: at the end of the play.
pub const NARD_BLOCK_RULE_END_OF_TURN: i32 = 1;
/// Block rule: never.
pub const NARD_BLOCK_RULE_OFF: i32 = 2;

/// Phase: the opening throw.
pub const NARD_PHASE_OPENING: i32 = 0;
/// Phase: a roll, or a double before it.
pub const NARD_PHASE_ROLL: i32 = 1;
/// Phase: a play of the dice.
pub const NARD_PHASE_MOVE: i32 = 2;
/// Phase: a take, a drop or a beaver.
pub const NARD_PHASE_DOUBLE_OFFERED: i32 = 3;
/// Phase: the resignation to be accepted or declined.
pub const NARD_PHASE_RESIGNATION_OFFERED: i32 = 4;
/// Phase: nothing: the game has an outcome.
pub const NARD_PHASE_OVER: i32 = 5;

/// Ending: the winner bore off all his men.
pub const NARD_ENDING_BORNE_OFF: i32 = 0;
/// Ending: neither side could ever move again.
pub const NARD_ENDING_DRAW: i32 = 1;
/// Ending: the loser dropped a double.
pub const NARD_ENDING_DROPPED: i32 = 2;
/// Ending: the loser's resignation was accepted.
pub const NARD_ENDING_RESIGNED: i32 = 3;
/// Ending: the loser forfeited.
pub const NARD_ENDING_FORFEITED: i32 = 4;

/// Reason: an argument is out of range.
pub const NARD_REASON_BAD_ARGUMENT: i32 = 1;
/// Reason: a text or a file is over its size limit.
pub const NARD_REASON_TOO_LONG: i32 = 2;
/// Reason: a die is not from 1 to 6.
pub const NARD_REASON_BAD_DIE: i32 = 3;
/// Reason: the rules text is wrong.
pub const NARD_REASON_BAD_RULES: i32 = 4;
/// Reason: the position is unreadable or impossible.
pub const NARD_REASON_BAD_POSITION: i32 = 5;
/// Reason: the play text is unreadable.
pub const NARD_REASON_BAD_PLAY: i32 = 6;
/// Reason: the action text is unreadable.
pub const NARD_REASON_BAD_ACTION: i32 = 7;
/// Reason: the save is cut off, damaged or altered.
pub const NARD_REASON_BAD_SAVE: i32 = 8;
/// Reason: the file comes from a newer release.
pub const NARD_REASON_NEWER_VERSION: i32 = 9;
/// Reason: the match file cannot be read.
pub const NARD_REASON_BAD_RECORD: i32 = 10;
/// Reason: the net is damaged, or for another game.
pub const NARD_REASON_BAD_NET: i32 = 11;
/// Reason: the mover has no man on that point.
pub const NARD_REASON_NO_MAN: i32 = 64;
/// Reason: no die left to play makes that move.
pub const NARD_REASON_NO_SUCH_DIE: i32 = 65;
/// Reason: the point to land on is closed.
pub const NARD_REASON_POINT_CLOSED: i32 = 66;
/// Reason: no more men may leave the head this turn.
pub const NARD_REASON_HEAD_RULE: i32 = 67;
/// Reason: six points in a row would shut in every enemy man.
pub const NARD_REASON_FORBIDDEN_BLOCK: i32 = 68;
/// Reason: a man on the bar must enter first.
pub const NARD_REASON_BAR_FIRST: i32 = 69;
/// Reason: the man is pinned.
pub const NARD_REASON_PINNED: i32 = 70;
/// Reason: bearing off needs every man home.
pub const NARD_REASON_NOT_ALL_HOME: i32 = 71;
/// Reason: a larger die bears off only the rearmost man.
pub const NARD_REASON_NOT_REARMOST: i32 = 72;
/// Reason: more of the roll can be played, so it must be.
pub const NARD_REASON_MUST_USE_BOTH_DICE: i32 = 73;
/// Reason: only one die can be played, and it must be the higher.
pub const NARD_REASON_HIGHER_DIE: i32 = 74;
/// Reason: the roll cannot be played in full, so the turn is lost.
pub const NARD_REASON_TURN_LOST: i32 = 75;
/// Reason: the move could mean two different plays.
pub const NARD_REASON_AMBIGUOUS: i32 = 76;
/// Reason: the play was made for another position.
pub const NARD_REASON_WRONG_POSITION: i32 = 77;
/// Reason: the game is played without the cube.
pub const NARD_REASON_NO_CUBE: i32 = 78;
/// Reason: nobody may double on the first turn.
pub const NARD_REASON_FIRST_TURN: i32 = 79;
/// Reason: the other side owns the cube.
pub const NARD_REASON_CUBE_NOT_OWNED: i32 = 80;
/// Reason: the cube would pass `max-cube`.
pub const NARD_REASON_CUBE_AT_MOST: i32 = 81;
/// Reason: nobody may double in the Crawford game.
pub const NARD_REASON_CRAWFORD: i32 = 82;
/// Reason: beavers are off, or the game is part of a match.
pub const NARD_REASON_NO_BEAVERS: i32 = 83;
/// Reason: the scoring has no such number of points to resign for.
pub const NARD_REASON_RESIGNATION_SIZE: i32 = 84;
/// Reason: an action named its own dice in a game that rolls them.
pub const NARD_REASON_OWN_DICE: i32 = 85;
/// Reason: the secret does not give the commitment, or the dice that were thrown.
pub const NARD_REASON_DICE_MISMATCH: i32 = 86;
/// Reason: the game is not the one this match is waiting for.
pub const NARD_REASON_WRONG_GAME: i32 = 87;
/// Reason: the game is waiting for something else.
pub const NARD_REASON_WRONG_PHASE: i32 = 128;
/// Reason: it is the other side's turn to act.
pub const NARD_REASON_WRONG_SIDE: i32 = 129;
/// Reason: the game is over.
pub const NARD_REASON_GAME_OVER: i32 = 130;
/// Reason: the match is over.
pub const NARD_REASON_MATCH_OVER: i32 = 131;
/// Reason: there is no step or turn to take back.
pub const NARD_REASON_NOTHING_TO_UNDO: i32 = 132;
/// Reason: the game holds no secret, so its dice must be supplied.
pub const NARD_REASON_NO_SECRET: i32 = 133;
/// Reason: this build leaves the feature out.
pub const NARD_REASON_UNSUPPORTED: i32 = 192;
/// Reason: there is not enough memory.
pub const NARD_REASON_OUT_OF_MEMORY: i32 = 193;
/// Reason: the operating system refused.
pub const NARD_REASON_SYSTEM: i32 = 194;

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use nard::*;

    /// Checks that the header defines just these values under the prefix, each by its Rust name.
    fn check<T: Copy + Debug>(prefix: &str, values: &[T], code: fn(T) -> u32) {
        let prefix = format!("#define NARD_{prefix}_");
        let defined =
            include_str!("../../include/nard.h").lines().filter_map(|line| line.strip_prefix(&prefix));
        let defined: Vec<_> =
            defined.filter(|&line| line != "NONE -1").map(|line| line.replace('_', "")).collect();
        let due: Vec<_> =
            values.iter().map(|&value| format!("{value:?} {}", code(value)).to_uppercase()).collect();
        assert_eq!(defined, due, "{prefix}");
    }

    #[test]
    fn the_header_has_every_code_of_every_enum() {
        check("SIDE", Side::ALL, Side::code);
        check("PRESET", Preset::ALL, Preset::code);
        check("CONTACT", Contact::ALL, Contact::code);
        check("OPENING", Opening::ALL, Opening::code);
        check("DICE_RULE", DiceRule::ALL, DiceRule::code);
        check("SCORING", Scoring::ALL, Scoring::code);
        check("HEAD", Head::ALL, Head::code);
        check("FIRST_TURN", FirstTurn::ALL, FirstTurn::code);
        check("BLOCK_RULE", BlockRule::ALL, BlockRule::code);
        check("PHASE", Phase::ALL, Phase::code);
        check("ENDING", Ending::ALL, Ending::code);
        check("REASON", Reason::ALL, Reason::code);
        #[cfg(feature = "bot")]
        check("LEVEL", nard_bot::Level::ALL, |level| level as u32);
    }
}
