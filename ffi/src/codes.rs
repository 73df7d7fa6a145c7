//! The codes of the core's enums, as literals for cbindgen.
//!
//! Made from the Rust enums by scripts/generate.sh: edit those, not this file.

/// In place of a side: nobody.
pub const NARD_SIDE_NONE: i32 = -1;

/// Side: The side written first in a position.
pub const NARD_SIDE_WHITE: i32 = 0;
/// Side: The side written second.
pub const NARD_SIDE_BLACK: i32 = 1;

/// Preset: Long Nardy as it is played at home.
pub const NARD_PRESET_LONG_NARDY: i32 = 0;
/// Preset: Long Nardy by the Russian sport rules.
pub const NARD_PRESET_LONG_NARDY_SPORT: i32 = 1;
/// Preset: A Middle Eastern pinning game. What Iran calls nard today is `takhteh`.
pub const NARD_PRESET_NARD: i32 = 2;
/// Preset: The Persian game of the 6th century.
pub const NARD_PRESET_NARDSHIR: i32 = 3;
/// Preset: The Castilian game of the 13th century.
pub const NARD_PRESET_TODAS_TABLAS: i32 = 4;
/// Preset: Modern backgammon, or short nardy.
pub const NARD_PRESET_BACKGAMMON: i32 = 5;
/// Preset: Takhteh nard, the hitting game of Iran.
pub const NARD_PRESET_TAKHTEH: i32 = 6;
/// Preset: The hitting game of Turkey.
pub const NARD_PRESET_TAVLA: i32 = 7;
/// Preset: The hitting game of Greece.
pub const NARD_PRESET_PORTES: i32 = 8;
/// Preset: The pinning game of Greece.
pub const NARD_PRESET_PLAKOTO: i32 = 9;
/// Preset: The pinning game of Egypt and the Levant.
pub const NARD_PRESET_MAHBUSA: i32 = 10;
/// Preset: The blocking game of Greece.
pub const NARD_PRESET_FEVGA: i32 = 11;
/// Preset: Backgammon with four men back.
pub const NARD_PRESET_NACKGAMMON: i32 = 12;
/// Preset: Backgammon with three men a side.
pub const NARD_PRESET_HYPERGAMMON: i32 = 13;

/// Contact: Contrary movement; a single man can be hit and sent to the bar.
pub const NARD_CONTACT_HIT: i32 = 0;
/// Contact: Contrary movement; a single man can be pinned.
pub const NARD_CONTACT_PIN: i32 = 1;
/// Contact: Parallel movement; any man closes his point.
pub const NARD_CONTACT_BLOCK: i32 = 2;

/// Opening: It throws two dice afresh.
pub const NARD_OPENING_RETHROW: i32 = 0;
/// Opening: It plays the two dice just thrown.
pub const NARD_OPENING_PLAY: i32 = 1;

/// Dice rule: As many steps as can be.
pub const NARD_DICE_RULE_MOST: i32 = 0;
/// Dice rule: As many as can be, and the higher die where only one can be played.
pub const NARD_DICE_RULE_HIGHER: i32 = 1;
/// Dice rule: The whole roll, or the turn is lost.
pub const NARD_DICE_RULE_ALL: i32 = 2;

/// Scoring: Always 1.
pub const NARD_SCORING_SINGLE: i32 = 0;
/// Scoring: 2 if the loser has borne off no man.
pub const NARD_SCORING_GAMMON: i32 = 1;
/// Scoring: As `Gammon`, or 3 if that loser also has a man on the bar or on his 19 to 24.
pub const NARD_SCORING_BACKGAMMON: i32 = 2;
/// Scoring: From 1 to 4 for each man left, by the quadrant he stands in.
pub const NARD_SCORING_QUADRANTS: i32 = 3;

/// Head rule: One, but for the first-turn exception.
pub const NARD_HEAD_ONE: i32 = 0;
/// Head rule: Any number.
pub const NARD_HEAD_FREE: i32 = 1;

/// First-turn rule: On 3-3, 4-4 or 6-6.
pub const NARD_FIRST_TURN_DOUBLES: i32 = 0;
/// First-turn rule: On any roll.
pub const NARD_FIRST_TURN_ANY: i32 = 1;
/// First-turn rule: On any double that one man cannot play in full.
pub const NARD_FIRST_TURN_BLOCKED: i32 = 2;

/// Block rule: A row before every enemy man, after any step, even in passing.
pub const NARD_BLOCK_RULE_EVERY_STEP: i32 = 0;
/// Block rule: A row before every enemy man, at the end of the play.
pub const NARD_BLOCK_RULE_END_OF_TURN: i32 = 1;
/// Block rule: None.
pub const NARD_BLOCK_RULE_OFF: i32 = 2;
/// Block rule: At the end of the play, the mover's own 24 to 19, and a row that shuts in an enemy whose men
/// are all on one point.
pub const NARD_BLOCK_RULE_FEVGA: i32 = 3;

/// Lead: Every game has its own opening throw.
pub const NARD_LEAD_THROW: i32 = 0;
/// Lead: The winner of the game before rolls first, with no opening throw.
pub const NARD_LEAD_WINNER: i32 = 1;

/// Closing rule: Exactly two. Three or more leave it open, so the colours can share it.
pub const NARD_CLOSED_TWO: i32 = 0;
/// Closing rule: Two or more.
pub const NARD_CLOSED_TWO_OR_MORE: i32 = 1;

/// Bearing-off rule: Once all its men are home, even if one is pinned there.
pub const NARD_BEAR_OFF_HOME: i32 = 0;
/// Bearing-off rule: Once all its men are home and none is pinned.
pub const NARD_BEAR_OFF_UNPINNED: i32 = 1;

/// Mother rule: It does not.
pub const NARD_MOTHER_OFF: i32 = 0;
/// Mother rule: It wins once the captor has no man on his own 24. If both mothers are pinned, the game is
/// drawn.
pub const NARD_MOTHER_ON: i32 = 1;
/// Mother rule: It wins at once.
pub const NARD_MOTHER_AT_ONCE: i32 = 2;

/// Phase: The opening throw.
pub const NARD_PHASE_OPENING: i32 = 0;
/// Phase: A roll, or a double before it.
pub const NARD_PHASE_ROLL: i32 = 1;
/// Phase: A play of the dice.
pub const NARD_PHASE_MOVE: i32 = 2;
/// Phase: A take, a drop or a beaver.
pub const NARD_PHASE_DOUBLE_OFFERED: i32 = 3;
/// Phase: The resignation to be accepted or declined.
pub const NARD_PHASE_RESIGNATION_OFFERED: i32 = 4;
/// Phase: Nothing: the game has an outcome.
pub const NARD_PHASE_OVER: i32 = 5;

/// Ending: The winner bore off all his men.
pub const NARD_ENDING_BORNE_OFF: i32 = 0;
/// Ending: Neither side could ever move again, or both mothers were pinned.
pub const NARD_ENDING_DRAW: i32 = 1;
/// Ending: The loser dropped a double.
pub const NARD_ENDING_DROPPED: i32 = 2;
/// Ending: The loser's resignation was accepted.
pub const NARD_ENDING_RESIGNED: i32 = 3;
/// Ending: The loser forfeited.
pub const NARD_ENDING_FORFEITED: i32 = 4;
/// Ending: The winner pinned the loser's mother.
pub const NARD_ENDING_MOTHER: i32 = 5;
/// Ending: The loser left.
pub const NARD_ENDING_ABANDONED: i32 = 6;
/// Ending: The loser ran out of time.
pub const NARD_ENDING_TIMED_OUT: i32 = 7;

/// Reason: An argument is out of range.
pub const NARD_REASON_BAD_ARGUMENT: i32 = 1;
/// Reason: A text, a file, a game or a score is over its size limit.
pub const NARD_REASON_TOO_LONG: i32 = 2;
/// Reason: A die is not from 1 to 6.
pub const NARD_REASON_BAD_DIE: i32 = 3;
/// Reason: The rules text is wrong.
pub const NARD_REASON_BAD_RULES: i32 = 4;
/// Reason: The position is unreadable or impossible.
pub const NARD_REASON_BAD_POSITION: i32 = 5;
/// Reason: The play text is unreadable.
pub const NARD_REASON_BAD_PLAY: i32 = 6;
/// Reason: The action text is unreadable.
pub const NARD_REASON_BAD_ACTION: i32 = 7;
/// Reason: The save is cut off, damaged or altered.
pub const NARD_REASON_BAD_SAVE: i32 = 8;
/// Reason: The file comes from a newer release.
pub const NARD_REASON_NEWER_VERSION: i32 = 9;
/// Reason: The match file cannot be read.
pub const NARD_REASON_BAD_RECORD: i32 = 10;
/// Reason: The net is damaged, or for another game.
pub const NARD_REASON_BAD_NET: i32 = 11;
/// Reason: A message to or from a table cannot be read.
pub const NARD_REASON_BAD_MESSAGE: i32 = 16;
/// Reason: The mover has no man on that point.
pub const NARD_REASON_NO_MAN: i32 = 64;
/// Reason: No die left to play makes that move.
pub const NARD_REASON_NO_SUCH_DIE: i32 = 65;
/// Reason: The point to land on is closed.
pub const NARD_REASON_POINT_CLOSED: i32 = 66;
/// Reason: No more men may leave the head this turn.
pub const NARD_REASON_HEAD_RULE: i32 = 67;
/// Reason: Six points in a row would be held with every enemy man behind them.
pub const NARD_REASON_FORBIDDEN_BLOCK: i32 = 68;
/// Reason: A man on the bar must enter first.
pub const NARD_REASON_BAR_FIRST: i32 = 69;
/// Reason: The man is pinned.
pub const NARD_REASON_PINNED: i32 = 70;
/// Reason: Bearing off needs every man home.
pub const NARD_REASON_NOT_ALL_HOME: i32 = 71;
/// Reason: A larger die bears off only the rearmost man.
pub const NARD_REASON_NOT_REARMOST: i32 = 72;
/// Reason: More of the roll can be played, so it must be.
pub const NARD_REASON_MUST_USE_BOTH_DICE: i32 = 73;
/// Reason: Only one die can be played, and it must be the higher.
pub const NARD_REASON_HIGHER_DIE: i32 = 74;
/// Reason: The roll cannot be played in full, so the turn is lost.
pub const NARD_REASON_TURN_LOST: i32 = 75;
/// Reason: The move could mean two different plays.
pub const NARD_REASON_AMBIGUOUS: i32 = 76;
/// Reason: The play was made for another position.
pub const NARD_REASON_WRONG_POSITION: i32 = 77;
/// Reason: The game is played without the cube.
pub const NARD_REASON_NO_CUBE: i32 = 78;
/// Reason: Nobody may double on the first turn.
pub const NARD_REASON_FIRST_TURN: i32 = 79;
/// Reason: The other side owns the cube.
pub const NARD_REASON_CUBE_NOT_OWNED: i32 = 80;
/// Reason: The cube would pass `max-cube`.
pub const NARD_REASON_CUBE_AT_MOST: i32 = 81;
/// Reason: Nobody may double in the Crawford game.
pub const NARD_REASON_CRAWFORD: i32 = 82;
/// Reason: Beavers are off, or the game is part of a match.
pub const NARD_REASON_NO_BEAVERS: i32 = 83;
/// Reason: The scoring has no such number of points to resign for.
pub const NARD_REASON_RESIGNATION_SIZE: i32 = 84;
/// Reason: An action named its own dice in a game that rolls them.
pub const NARD_REASON_OWN_DICE: i32 = 85;
/// Reason: The secret does not give the commitment, or the dice that were thrown.
pub const NARD_REASON_DICE_MISMATCH: i32 = 86;
/// Reason: The game is not the one this match is waiting for.
pub const NARD_REASON_WRONG_GAME: i32 = 87;
/// Reason: A man who hit in his own home must stay there for the turn.
pub const NARD_REASON_HIT_AND_RUN: i32 = 88;
/// Reason: The rearmost man can be borne off, so he must be.
pub const NARD_REASON_WASTE: i32 = 89;
/// Reason: The first man must pass the enemy's head before another leaves his own.
pub const NARD_REASON_RUNNER: i32 = 90;
/// Reason: No man may be borne off while one of the side's own is pinned.
pub const NARD_REASON_PINNED_AT_HOME: i32 = 91;
/// Reason: A side may not hold all six points of its starting quarter.
pub const NARD_REASON_STARTING_QUARTER: i32 = 92;
/// Reason: The enemy's men, all on one point, must be left a way out.
pub const NARD_REASON_SHUT_IN: i32 = 93;
/// Reason: A limit on offers, messages, tables or spectators has been reached.
pub const NARD_REASON_TOO_MANY: i32 = 94;
/// Reason: The host sent something that an honest host would not.
pub const NARD_REASON_FALSE_HOST: i32 = 95;
/// Reason: A tutorial asks for another play. The message is the lesson's own, in the player's language.
pub const NARD_REASON_NOT_IN_LESSON: i32 = 96;
/// Reason: The game is waiting for something else.
pub const NARD_REASON_WRONG_PHASE: i32 = 128;
/// Reason: It is the other side's turn to act.
pub const NARD_REASON_WRONG_SIDE: i32 = 129;
/// Reason: The game is over.
pub const NARD_REASON_GAME_OVER: i32 = 130;
/// Reason: The match is over.
pub const NARD_REASON_MATCH_OVER: i32 = 131;
/// Reason: There is no step or turn to take back.
pub const NARD_REASON_NOTHING_TO_UNDO: i32 = 132;
/// Reason: The game holds no secret, so its dice must be supplied.
pub const NARD_REASON_NO_SECRET: i32 = 133;
/// Reason: The table moved on before the request arrived.
pub const NARD_REASON_OUT_OF_DATE: i32 = 134;
/// Reason: A spectator cannot act.
pub const NARD_REASON_SPECTATOR: i32 = 135;
/// Reason: The link leads to no table.
pub const NARD_REASON_NO_TABLE: i32 = 136;
/// Reason: The ticket is missing, expired, altered or another player's.
pub const NARD_REASON_UNAUTHORIZED: i32 = 137;
/// Reason: This build leaves the feature out.
pub const NARD_REASON_UNSUPPORTED: i32 = 192;
/// Reason: There is not enough memory.
pub const NARD_REASON_OUT_OF_MEMORY: i32 = 193;
/// Reason: The operating system refused.
pub const NARD_REASON_SYSTEM: i32 = 194;
