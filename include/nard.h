/*
 * nard: Long Nardy, backgammon and their relatives. MIT OR Apache-2.0.
 *
 * Errors   A call that can fail returns a nard_status, NARD_OK on success. On failure nothing has changed, and
 *          the cause is in the last argument, `error`, which may be NULL. Success leaves `error` alone. No Rust
 *          panic reaches the caller.
 * Handles  Opaque, and made by `_new`, `_clone` or any call with a `**` argument. Release each with its `_free`,
 *          which takes NULL. A handle keeps no pointer that it was given and hands out none into itself.
 * Values   Positions, plays and steps are plain structs: copy them freely. They are checked on the way in. Equal
 *          positions have equal bytes, but those may differ between releases, so store the text form.
 * Pointers NULL is refused unless the comment allows it. A call that changes a handle and reports what it did
 *          (the dice, the step, the play) takes NULL for that report.
 * Buffers  Lists and text come back through (buffer, capacity, needed). `*needed`, unless `needed` is NULL, gets
 *          the number of items, or of bytes with the closing NUL. If that is more than `capacity` the status is
 *          NARD_SHORT_BUFFER, and what the buffer holds is unspecified. So NULL and 0 ask for the size, which never
 *          rolls or searches.
 * Text     UTF-8. Short texts end with a NUL, and hold NARD_MAX_TEXT_BYTES at most; files come with their length.
 * Numbers  Enums cross as integers and are checked. New values may be added. Flags are 0 or 1. Each side numbers
 *          the points along its own path, from 24 down to 1, with NARD_BAR and NARD_OFF at the ends.
 * Growth   Fields named `reserved` are zero. A struct of options begins with its `size`: zero the struct, then
 *          set that to its sizeof. Call nard_abi_check(NARD_ABI_VERSION, ...) once, before anything else.
 * Threads  There is no global state and no hidden thread. Any number of threads may read a handle (through a
 *          const pointer), or one may change it. A nard_cancel is safe from every thread at once.
 */

#ifndef NARD_H
#define NARD_H

/* Made from ffi/src by scripts/generate.sh: edit the source, not this file. */

#include <stddef.h>
#include <stdint.h>

/// The call succeeded.
#define NARD_OK 0

/// Status: a text, a file or an argument makes no sense.
#define NARD_MALFORMED 1

/// Status: the rules forbid the step, the play or the offer.
#define NARD_ILLEGAL 2

/// Status: the call came in the wrong phase, or from the wrong side.
#define NARD_WRONG_PHASE 3

/// Status: the machine or its operating system could not do it.
#define NARD_SYSTEM 4

/// Status: the buffer is too small for what `needed` now holds.
#define NARD_SHORT_BUFFER 5

/// Status: this build leaves the feature out, or has another ABI version.
#define NARD_UNSUPPORTED 6

/// Status: the call was cancelled, and has no partial answer to give.
#define NARD_CANCELLED 7

/// Status: a fault in the library. Free the handles that the call was given.
#define NARD_PANIC 8

/// Changes only if a program built against an older header could break. It is the number in the soname.
#define NARD_ABI_VERSION 1

/// The number of men that each side starts with.
#define NARD_MEN 15

/// The point number that stands for borne off.
#define NARD_OFF 0

/// The point number that stands for the bar.
#define NARD_BAR 25

/// No position and roll have more legal plays.
#define NARD_MAX_PLAYS 3060

/// No moment of a turn has more legal steps.
#define NARD_MAX_STEPS 30

/// No man has more routes.
#define NARD_MAX_ROUTES 4

/// The most bytes in the text of rules, a position, dice, a play or an action.
#define NARD_MAX_TEXT_BYTES 4096

/// The most bytes in the save of a game or a match.
#define NARD_MAX_SAVE_BYTES 67108864

/// The most bytes in a match file.
#define NARD_MAX_RECORD_BYTES 16777216

/// The most bytes of entropy that one side can add.
#define NARD_MAX_ENTROPY_BYTES 1024

/// The longest match.
#define NARD_MAX_MATCH_LENGTH 32767

/// The most actions in a game, after which it can only be given up.
#define NARD_MAX_ACTIONS 1000000

/// The most games in a match's rotation.
#define NARD_MAX_ROTATION_GAMES 16

/// The greatest depth of a perft.
#define NARD_MAX_PERFT_DEPTH 32

/// In place of a side: nobody.
#define NARD_SIDE_NONE -1

/// Side: The side written first in a position.
#define NARD_SIDE_WHITE 0

/// Side: The side written second.
#define NARD_SIDE_BLACK 1

/// Preset: Long Nardy as it is played at home.
#define NARD_PRESET_LONG_NARDY 0

/// Preset: Long Nardy by the Russian sport rules.
#define NARD_PRESET_LONG_NARDY_SPORT 1

/// Preset: A Middle Eastern pinning game. What Iran calls nard today is `takhteh`.
#define NARD_PRESET_NARD 2

/// Preset: The Persian game of the 6th century.
#define NARD_PRESET_NARDSHIR 3

/// Preset: The Castilian game of the 13th century.
#define NARD_PRESET_TODAS_TABLAS 4

/// Preset: Modern backgammon, or short nardy.
#define NARD_PRESET_BACKGAMMON 5

/// Preset: Takhteh nard, the hitting game of Iran.
#define NARD_PRESET_TAKHTEH 6

/// Preset: The hitting game of Turkey.
#define NARD_PRESET_TAVLA 7

/// Preset: The hitting game of Greece.
#define NARD_PRESET_PORTES 8

/// Preset: The pinning game of Greece.
#define NARD_PRESET_PLAKOTO 9

/// Preset: The pinning game of Egypt and the Levant.
#define NARD_PRESET_MAHBUSA 10

/// Preset: The blocking game of Greece.
#define NARD_PRESET_FEVGA 11

/// Preset: Backgammon with four men back.
#define NARD_PRESET_NACKGAMMON 12

/// Preset: Backgammon with three men a side.
#define NARD_PRESET_HYPERGAMMON 13

/// Contact: Contrary movement; a single man can be hit and sent to the bar.
#define NARD_CONTACT_HIT 0

/// Contact: Contrary movement; a single man can be pinned.
#define NARD_CONTACT_PIN 1

/// Contact: Parallel movement; any man closes his point.
#define NARD_CONTACT_BLOCK 2

/// Opening: It throws two dice afresh.
#define NARD_OPENING_RETHROW 0

/// Opening: It plays the two dice just thrown.
#define NARD_OPENING_PLAY 1

/// Dice rule: As many steps as can be.
#define NARD_DICE_RULE_MOST 0

/// Dice rule: As many as can be, and the higher die where only one can be played.
#define NARD_DICE_RULE_HIGHER 1

/// Dice rule: The whole roll, or the turn is lost.
#define NARD_DICE_RULE_ALL 2

/// Scoring: Always 1.
#define NARD_SCORING_SINGLE 0

/// Scoring: 2 if the loser has borne off no man.
#define NARD_SCORING_GAMMON 1

/// Scoring: As `Gammon`, or 3 if that loser also has a man on the bar or on his 19 to 24.
#define NARD_SCORING_BACKGAMMON 2

/// Scoring: From 1 to 4 for each man left, by the quadrant he stands in.
#define NARD_SCORING_QUADRANTS 3

/// Head rule: One, but for the first-turn exception.
#define NARD_HEAD_ONE 0

/// Head rule: Any number.
#define NARD_HEAD_FREE 1

/// First-turn rule: On 3-3, 4-4 or 6-6.
#define NARD_FIRST_TURN_DOUBLES 0

/// First-turn rule: On any roll.
#define NARD_FIRST_TURN_ANY 1

/// First-turn rule: On any double that one man cannot play in full.
#define NARD_FIRST_TURN_BLOCKED 2

/// Block rule: A row before every enemy man, after any step, even in passing.
#define NARD_BLOCK_RULE_EVERY_STEP 0

/// Block rule: A row before every enemy man, at the end of the play.
#define NARD_BLOCK_RULE_END_OF_TURN 1

/// Block rule: None.
#define NARD_BLOCK_RULE_OFF 2

/// Block rule: At the end of the play, the mover's own 24 to 19, and a row that shuts in an enemy whose men
/// are all on one point.
#define NARD_BLOCK_RULE_FEVGA 3

/// Lead: Every game has its own opening throw.
#define NARD_LEAD_THROW 0

/// Lead: The winner of the game before rolls first, with no opening throw.
#define NARD_LEAD_WINNER 1

/// Closing rule: Exactly two. Three or more leave it open, so the colours can share it.
#define NARD_CLOSED_TWO 0

/// Closing rule: Two or more.
#define NARD_CLOSED_TWO_OR_MORE 1

/// Bearing-off rule: Once all its men are home, even if one is pinned there.
#define NARD_BEAR_OFF_HOME 0

/// Bearing-off rule: Once all its men are home and none is pinned.
#define NARD_BEAR_OFF_UNPINNED 1

/// Mother rule: It does not.
#define NARD_MOTHER_OFF 0

/// Mother rule: It wins once the captor has no man on his own 24. If both mothers are pinned, the game is
/// drawn.
#define NARD_MOTHER_ON 1

/// Mother rule: It wins at once.
#define NARD_MOTHER_AT_ONCE 2

/// Phase: The opening throw.
#define NARD_PHASE_OPENING 0

/// Phase: A roll, or a double before it.
#define NARD_PHASE_ROLL 1

/// Phase: A play of the dice.
#define NARD_PHASE_MOVE 2

/// Phase: A take, a drop or a beaver.
#define NARD_PHASE_DOUBLE_OFFERED 3

/// Phase: The resignation to be accepted or declined.
#define NARD_PHASE_RESIGNATION_OFFERED 4

/// Phase: Nothing: the game has an outcome.
#define NARD_PHASE_OVER 5

/// Ending: The winner bore off all his men.
#define NARD_ENDING_BORNE_OFF 0

/// Ending: Neither side could ever move again, or both mothers were pinned.
#define NARD_ENDING_DRAW 1

/// Ending: The loser dropped a double.
#define NARD_ENDING_DROPPED 2

/// Ending: The loser's resignation was accepted.
#define NARD_ENDING_RESIGNED 3

/// Ending: The loser forfeited.
#define NARD_ENDING_FORFEITED 4

/// Ending: The winner pinned the loser's mother.
#define NARD_ENDING_MOTHER 5

/// Ending: The loser left.
#define NARD_ENDING_ABANDONED 6

/// Ending: The loser ran out of time.
#define NARD_ENDING_TIMED_OUT 7

/// Reason: An argument is out of range.
#define NARD_REASON_BAD_ARGUMENT 1

/// Reason: A text, a file, a game or a score is over its size limit.
#define NARD_REASON_TOO_LONG 2

/// Reason: A die is not from 1 to 6.
#define NARD_REASON_BAD_DIE 3

/// Reason: The rules text is wrong.
#define NARD_REASON_BAD_RULES 4

/// Reason: The position is unreadable or impossible.
#define NARD_REASON_BAD_POSITION 5

/// Reason: The play text is unreadable.
#define NARD_REASON_BAD_PLAY 6

/// Reason: The action text is unreadable.
#define NARD_REASON_BAD_ACTION 7

/// Reason: The save is cut off, damaged or altered.
#define NARD_REASON_BAD_SAVE 8

/// Reason: The file comes from a newer release.
#define NARD_REASON_NEWER_VERSION 9

/// Reason: The match file cannot be read.
#define NARD_REASON_BAD_RECORD 10

/// Reason: The net is damaged, or for another game.
#define NARD_REASON_BAD_NET 11

/// Reason: A message to or from a table cannot be read.
#define NARD_REASON_BAD_MESSAGE 16

/// Reason: The mover has no man on that point.
#define NARD_REASON_NO_MAN 64

/// Reason: No die left to play makes that move.
#define NARD_REASON_NO_SUCH_DIE 65

/// Reason: The point to land on is closed.
#define NARD_REASON_POINT_CLOSED 66

/// Reason: No more men may leave the head this turn.
#define NARD_REASON_HEAD_RULE 67

/// Reason: Six points in a row would be held with every enemy man behind them.
#define NARD_REASON_FORBIDDEN_BLOCK 68

/// Reason: A man on the bar must enter first.
#define NARD_REASON_BAR_FIRST 69

/// Reason: The man is pinned.
#define NARD_REASON_PINNED 70

/// Reason: Bearing off needs every man home.
#define NARD_REASON_NOT_ALL_HOME 71

/// Reason: A larger die bears off only the rearmost man.
#define NARD_REASON_NOT_REARMOST 72

/// Reason: More of the roll can be played, so it must be.
#define NARD_REASON_MUST_USE_BOTH_DICE 73

/// Reason: Only one die can be played, and it must be the higher.
#define NARD_REASON_HIGHER_DIE 74

/// Reason: The roll cannot be played in full, so the turn is lost.
#define NARD_REASON_TURN_LOST 75

/// Reason: The move could mean two different plays.
#define NARD_REASON_AMBIGUOUS 76

/// Reason: The play was made for another position.
#define NARD_REASON_WRONG_POSITION 77

/// Reason: The game is played without the cube.
#define NARD_REASON_NO_CUBE 78

/// Reason: Nobody may double on the first turn.
#define NARD_REASON_FIRST_TURN 79

/// Reason: The other side owns the cube.
#define NARD_REASON_CUBE_NOT_OWNED 80

/// Reason: The cube would pass `max-cube`.
#define NARD_REASON_CUBE_AT_MOST 81

/// Reason: Nobody may double in the Crawford game.
#define NARD_REASON_CRAWFORD 82

/// Reason: Beavers are off, or the game is part of a match.
#define NARD_REASON_NO_BEAVERS 83

/// Reason: The scoring has no such number of points to resign for.
#define NARD_REASON_RESIGNATION_SIZE 84

/// Reason: An action named its own dice in a game that rolls them.
#define NARD_REASON_OWN_DICE 85

/// Reason: The secret does not give the commitment, or the dice that were thrown.
#define NARD_REASON_DICE_MISMATCH 86

/// Reason: The game is not the one this match is waiting for.
#define NARD_REASON_WRONG_GAME 87

/// Reason: A man who hit in his own home must stay there for the turn.
#define NARD_REASON_HIT_AND_RUN 88

/// Reason: The rearmost man can be borne off, so he must be.
#define NARD_REASON_WASTE 89

/// Reason: The first man must pass the enemy's head before another leaves his own.
#define NARD_REASON_RUNNER 90

/// Reason: No man may be borne off while one of the side's own is pinned.
#define NARD_REASON_PINNED_AT_HOME 91

/// Reason: A side may not hold all six points of its starting quarter.
#define NARD_REASON_STARTING_QUARTER 92

/// Reason: The enemy's men, all on one point, must be left a way out.
#define NARD_REASON_SHUT_IN 93

/// Reason: A limit on offers, messages, tables or spectators has been reached.
#define NARD_REASON_TOO_MANY 94

/// Reason: The host sent something that an honest host would not.
#define NARD_REASON_FALSE_HOST 95

/// Reason: A tutorial asks for another play. The message is the lesson's own, in the player's language.
#define NARD_REASON_NOT_IN_LESSON 96

/// Reason: The game is waiting for something else.
#define NARD_REASON_WRONG_PHASE 128

/// Reason: It is the other side's turn to act.
#define NARD_REASON_WRONG_SIDE 129

/// Reason: The game is over.
#define NARD_REASON_GAME_OVER 130

/// Reason: The match is over.
#define NARD_REASON_MATCH_OVER 131

/// Reason: There is no step or turn to take back.
#define NARD_REASON_NOTHING_TO_UNDO 132

/// Reason: The game holds no secret, so its dice must be supplied.
#define NARD_REASON_NO_SECRET 133

/// Reason: The table moved on before the request arrived.
#define NARD_REASON_OUT_OF_DATE 134

/// Reason: A spectator cannot act.
#define NARD_REASON_SPECTATOR 135

/// Reason: The link leads to no table.
#define NARD_REASON_NO_TABLE 136

/// Reason: The ticket is missing, expired, altered or another player's.
#define NARD_REASON_UNAUTHORIZED 137

/// Reason: This build leaves the feature out.
#define NARD_REASON_UNSUPPORTED 192

/// Reason: There is not enough memory.
#define NARD_REASON_OUT_OF_MEMORY 193

/// Reason: The operating system refused.
#define NARD_REASON_SYSTEM 194

/// Dice source: the built-in roller, with 256 bits from the operating system.
#define NARD_DICE_RANDOM 0

/// Dice source: the built-in roller, with the secret that `seed` stands for.
#define NARD_DICE_SEED 1

/// Dice source: the built-in roller, with `secret`.
#define NARD_DICE_SECRET 2

/// Dice source: the caller supplies every throw, and actions may name their dice.
#define NARD_DICE_SUPPLIED 3

/// Effect: the step sends the enemy man on its target to the bar.
#define NARD_STEP_HITS 1

/// Effect: the step pins the enemy man on its target.
#define NARD_STEP_PINS 2

/// Effect: the step frees the enemy man on its origin.
#define NARD_STEP_FREES 4

/// In place of an action: none.
#define NARD_ACTION_NONE 0

/// Action: the opening throw.
#define NARD_ACTION_OPENING 1

/// Action: a roll.
#define NARD_ACTION_ROLL 2

/// Action: a whole play.
#define NARD_ACTION_PLAY 3

/// Action: an offer to double.
#define NARD_ACTION_DOUBLE 4

/// Action: taking a double.
#define NARD_ACTION_TAKE 5

/// Action: dropping a double.
#define NARD_ACTION_DROP 6

/// Action: taking a double and redoubling at once.
#define NARD_ACTION_BEAVER 7

/// Action: an offer to resign.
#define NARD_ACTION_RESIGN 8

/// Action: accepting a resignation.
#define NARD_ACTION_ACCEPT 9

/// Action: declining a resignation.
#define NARD_ACTION_DECLINE 10

/// Action: giving up for the most that the game can score.
#define NARD_ACTION_FORFEIT 11

/// Action: an offer to resign that either side may make, whoever is to act.
#define NARD_ACTION_CONCEDE 12

/// Action: leaving, which loses the match.
#define NARD_ACTION_ABANDON 13

/// Action: running out of time, which loses the match.
#define NARD_ACTION_TIMEOUT 14

/// Event: a step of a play, before that play's entry.
#define NARD_EVENT_STEPPED 1

/// Event: a new entry in the history. These are what a host sends to its clients.
#define NARD_EVENT_ACTED 2

/// Event: the end of the game.
#define NARD_EVENT_ENDED 3

/// The most bytes in a catalogue of words.
#define NARD_MAX_CATALOGUE_BYTES 1048576

/// The most facts that fill one line.
#define NARD_MAX_FACTS 64

/// The most bytes in a message to a host.
#define NARD_MAX_REQUEST_BYTES 1024

/// The most bytes in a message to a client.
#define NARD_MAX_UPDATE_BYTES 8388608

/// Recipient: only the connection whose message this answers.
#define NARD_RECIPIENT_SENDER 0

/// Recipient: both seats and every spectator. The table has changed, so store the change before sending it.
#define NARD_RECIPIENT_EVERYONE 1

/// Notice: the client has caught up with the table, so draw everything afresh.
#define NARD_NOTICE_SYNCED 1

/// Notice: a side has come to its seat for the first time.
#define NARD_NOTICE_JOINED 2

/// Notice: a game begins.
#define NARD_NOTICE_BEGAN 3

/// Notice: a man has moved. Steps that this client made itself are not told.
#define NARD_NOTICE_STEPPED 4

/// Notice: a step has been taken back.
#define NARD_NOTICE_UNDONE 5

/// Notice: a new entry in the game's history.
#define NARD_NOTICE_ACTED 6

/// Notice: a game has ended, and its secret gave every throw.
#define NARD_NOTICE_ENDED 7

/// Notice: play at the table is over.
#define NARD_NOTICE_OVER 8

/// Notice: a request was not done.
#define NARD_NOTICE_REFUSED 9

/// Notice: the host says that this client asked for something that it did not.
#define NARD_NOTICE_WARNING 10

/// Notice: a side that had joined is connected again.
#define NARD_NOTICE_CAME 11

/// Notice: a side has lost its connection, or closed it.
#define NARD_NOTICE_LEFT 12

/// Notice: a side has let its time for a turn run out, so a bot plays that turn.
#define NARD_NOTICE_MISSED 13

/// Notice: a bot has taken a side's seat.
#define NARD_NOTICE_BOT 14

/// Notice: a side would like a rematch.
#define NARD_NOTICE_REMATCH 15

/// Notice: a side lost its key, so the exchange before this game begins again.
#define NARD_NOTICE_RESTARTED 16

/// Notice: this seat has been played from another device or window.
#define NARD_NOTICE_ELSEWHERE 17

/// Notice: the host has lost some of what it told this client.
#define NARD_NOTICE_AHEAD 18

/// Level: any legal play. It never doubles and always takes.
#define NARD_LEVEL_RANDOM 0

/// Level: knows the game, and often gives in to greed or haste.
#define NARD_LEVEL_BEGINNER 1

/// Level: makes small mistakes of the same kinds.
#define NARD_LEVEL_INTERMEDIATE 2

/// Level: the net alone.
#define NARD_LEVEL_ADVANCED 3

/// Level: looks one roll ahead.
#define NARD_LEVEL_EXPERT 4

/// Level: looks two rolls ahead, and further with a larger budget.
#define NARD_LEVEL_MASTER 5

/// Level: has just learned the rules. It is the weakest level that tries to win.
#define NARD_LEVEL_NOVICE 6

/// Level: plays now and then. It is between a novice and a beginner.
#define NARD_LEVEL_CASUAL 7

/// Level: settles close plays and cube decisions by short rollouts, in about a second. It is the strongest.
#define NARD_LEVEL_GRANDMASTER 8

/// An opponent for every game. It never changes and remembers nothing, so threads may share it.
///
/// Its answers are the same on every machine, unless a deadline or a nard_cancel cuts a search short: it then
/// gives its best answer so far. Every `cancel` may be NULL. In a build without the bot, nard_bot_ and nard_net_
/// calls give NARD_UNSUPPORTED.
typedef struct nard_bot nard_bot;

/// A flag that stops a search or a perft. Any thread may set it while a call is using it.
typedef struct nard_cancel nard_cancel;

/// A player's or a spectator's copy of a table, which checks all that the host says.
///
/// Call nard_client_connect on each new connection, and nard_client_receive for each text that arrives. After any
/// call, send what nard_client_outgoing gives.
typedef struct nard_client nard_client;

/// A game with its dice, cube and history.
typedef struct nard_game nard_game;

/// An online table with two seats and any number of spectators. Texts and the time go in, and texts come out.
///
/// Times are milliseconds on any one clock of the caller's.
typedef struct nard_host nard_host;

/// A JSON value, such as a session's view or its events. It never changes, so threads may share it.
///
/// A `path` names a part of it, as in "/line/text" or "/buttons/0", and "" is the whole. One that leads nowhere is refused.
typedef struct nard_json nard_json;

/// A series of games to a number of points, or for money. It sees what is played in the game that it hands out.
typedef struct nard_match nard_match;

/// The trained weights that judge the positions of one game. It never changes.
typedef struct nard_net nard_net;

/// A match as a `.mat` file has it: the players, the games, and any problems met in reading it.
typedef struct nard_record nard_record;

/// The rules of one game: a preset and any overrides. It never changes.
typedef struct nard_rules nard_rules;

/// One device's part in a match: a board sends it commands, draws its view, and decides nothing.
///
/// docs/session.md lists the set-up, the commands, the events and the view. Every `events` may be NULL; if it is not,
/// free what it receives.
typedef struct nard_session nard_session;

/// A position with its dice, cube and score: what an identifier holds and a picture shows.
typedef struct nard_situation nard_situation;

/// A roll being played by clicks. It offers every step from which a legal play goes on, and no other.
typedef struct nard_turn nard_turn;

/// The lines of one language, each under a key such as "action-roll" or "title-fevga".
typedef struct nard_words nard_words;

/// NARD_OK, or the broad class of a failure.
typedef int32_t nard_status;

/// Why a call failed.
typedef struct nard_error {
    /// What the call returned.
    int32_t status;
    /// A NARD_REASON_ code, for a program to test or translate.
    int32_t reason;
    /// An English sentence. Its wording may change between releases. What follows its NUL is for nard_error_fact.
    char message[504];
} nard_error;

/// Two dice, in the order thrown. Both are 0 where there are none.
typedef struct nard_dice {
    /// White's die, in an opening throw.
    int32_t first;
    /// Black's die, in an opening throw.
    int32_t second;
} nard_dice;

/// What rules come to, option by option.
typedef struct nard_rules_info {
    /// A NARD_PRESET_ code.
    int32_t preset;
    /// A NARD_CONTACT_ code.
    int32_t contact;
    /// A NARD_OPENING_ code.
    int32_t opening;
    /// The number of steps that a double gives: 4 or 2.
    int32_t doubles;
    /// A NARD_DICE_RULE_ code.
    int32_t dice;
    /// A NARD_SCORING_ code.
    int32_t scoring;
    /// The most that a win can score, before the cube.
    uint32_t most_points;
    /// Whether the doubling cube is used.
    int32_t cube;
    /// The highest value of the cube.
    uint32_t max_cube;
    /// Whether, for money, a win with the cube never turned scores 1.
    int32_t jacoby;
    /// Whether, for money, a doubled side may redouble at once and keep the cube.
    int32_t beavers;
    /// A NARD_HEAD_ code.
    int32_t head;
    /// A NARD_FIRST_TURN_ code.
    int32_t first_turn;
    /// A NARD_BLOCK_RULE_ code.
    int32_t block;
    /// The number of men that each side has: 15, or fewer if the start of a hit game has fewer.
    int32_t men;
    /// A NARD_LEAD_ code.
    int32_t lead;
    /// Whether a man who hits in his own home may move on in the same turn.
    int32_t hit_and_run;
    /// Whether the rearmost man may be moved within his home by a roll that could bear him off.
    int32_t waste;
    /// A NARD_CLOSED_ code.
    int32_t closed;
    /// A NARD_BEAR_OFF_ code.
    int32_t bear_off;
    /// A NARD_MOTHER_ code.
    int32_t mother;
    /// Whether the first man must pass the enemy's head before a second may leave his own.
    int32_t runner;
    /// Zero.
    uint32_t reserved[10];
} nard_rules_info;

/// The men of both sides, the side to move, and the options that decide plays and scores.
typedef struct nard_position {
    /// Only the library reads or writes these.
    uint8_t opaque[64];
} nard_position;

/// How a game ended, if it has.
typedef struct nard_outcome {
    /// Whether the game is over.
    int32_t is_over;
    /// NARD_SIDE_NONE for a draw, and until the game is over.
    int32_t winner;
    /// What the winner scores. A game's outcome includes the cube; a position knows of none.
    uint32_t points;
    /// A NARD_ENDING_ code, once the game is over.
    int32_t ending;
} nard_outcome;

/// The facts of a position that need no dice.
typedef struct nard_position_info {
    /// A NARD_PRESET_ code.
    int32_t preset;
    /// The side to move.
    int32_t to_move;
    /// The pip count of each side, by its code.
    uint32_t pips[2];
    /// The result, if the position is won or drawn.
    struct nard_outcome outcome;
    /// Zero.
    uint32_t reserved[8];
} nard_position_info;

/// One man moved by one die, in the mover's numbering. An unused place in a list of steps is all zeros.
typedef struct nard_step {
    /// The point that the man leaves: NARD_BAR when he enters.
    uint8_t origin;
    /// The die used.
    uint8_t die;
    /// The point that he lands on: NARD_OFF when he is borne off.
    uint8_t target;
    /// Any of the NARD_STEP_ bits.
    uint8_t effects;
} nard_step;

/// A legal way to play a roll. Two plays are the same if their results are.
typedef struct nard_play {
    /// The position after the play, with the other side to move.
    struct nard_position result;
    /// The steps, in an order in which they can be made.
    struct nard_step steps[4];
    /// How many of them are used: 0 for a pass.
    uint32_t step_count;
    /// Zero.
    uint32_t reserved[3];
} nard_play;

/// One side's men, in that side's own numbering.
typedef struct nard_men {
    /// The number of men on each point, from NARD_OFF to NARD_BAR. A pinned man is counted.
    uint8_t counts[26];
    /// Zero.
    uint8_t reserved[2];
    /// Bit `p` is set where the man on point `p` is pinned.
    uint32_t pinned;
} nard_men;

/// What stands on one of the 24 places of the fixed board, which are numbered so:
///
///     13 14 15 16 17 18 | 19 20 21 22 23 24
///     12 11 10  9  8  7 |  6  5  4  3  2  1
typedef struct nard_cell {
    /// The number of white men.
    uint8_t white;
    /// The number of black men. Only in Nard can a cell hold both colours.
    uint8_t black;
    /// The side whose man is pinned here, or NARD_SIDE_NONE.
    int8_t pinned;
    /// Zero.
    uint8_t reserved;
} nard_cell;

/// How far a turn has come.
typedef struct nard_turn_info {
    /// The roll.
    struct nard_dice dice;
    /// The dice not yet used, playable or not, higher first. A double is listed once for each step it still gives.
    uint8_t dice_left[4];
    /// How many dice are left.
    uint32_t dice_left_count;
    /// The steps made so far.
    struct nard_step steps[4];
    /// How many steps have been made.
    uint32_t step_count;
    /// Whether they are a whole play. It is so at once if the only play is a pass.
    int32_t is_complete;
    /// Zero.
    uint32_t reserved[6];
} nard_turn_info;

/// The steps that take one man to a point.
typedef struct nard_route {
    /// The steps, in order.
    struct nard_step steps[4];
    /// How many of them are used.
    uint32_t step_count;
    /// Where the man starts.
    int32_t origin;
    /// Where he stops.
    int32_t target;
    /// Zero.
    uint32_t reserved;
} nard_route;

/// Something that a side does.
typedef struct nard_action {
    /// A NARD_ACTION_ code.
    int32_t kind;
    /// The dice of an opening throw or a roll, if it names them.
    struct nard_dice dice;
    /// The points of a resignation.
    uint32_t points;
    /// Its stable text, such as "play 24/13", as nard_game_apply takes it.
    char text[64];
    /// Zero.
    uint32_t reserved[3];
} nard_action;

/// One line of a game's history, written as the side's name, a space and the action's text.
typedef struct nard_entry {
    /// Who acted. The opening throw counts as White's.
    int32_t side;
    /// What was done.
    struct nard_action action;
} nard_entry;

/// 256 bits: the secret from which a game's dice come, or the commitment to one.
typedef struct nard_digest {
    /// In the order in which they are hashed, and written in hexadecimal.
    uint8_t bytes[32];
} nard_digest;

/// Where the dice of a game or a match come from. NULL in its place means NARD_DICE_RANDOM.
typedef struct nard_dice_source {
    /// sizeof(nard_dice_source).
    uint32_t size;
    /// NARD_DICE_RANDOM, NARD_DICE_SEED, NARD_DICE_SECRET or NARD_DICE_SUPPLIED.
    int32_t kind;
    /// For NARD_DICE_SEED.
    uint64_t seed;
    /// For NARD_DICE_SECRET.
    struct nard_digest secret;
} nard_dice_source;

/// The doubling cube.
typedef struct nard_cube {
    /// What the game's points are multiplied by.
    uint32_t value;
    /// The side that alone may double next, or NARD_SIDE_NONE while the cube is in the middle.
    int32_t owner;
} nard_cube;

/// The state of a match between games.
typedef struct nard_score {
    /// The points that win the match, or 0 for money play.
    uint32_t length;
    /// White's points.
    uint32_t white;
    /// Black's points.
    uint32_t black;
    /// Whether the game played at this score is the Crawford game.
    int32_t crawford;
} nard_score;

/// The state of a game, but for its men.
typedef struct nard_game_info {
    /// A NARD_PHASE_ code.
    int32_t phase;
    /// The side that must act: White for the opening throw, and NARD_SIDE_NONE once the game is over.
    int32_t to_act;
    /// The dice being played and the steps made; all zeros while there are none.
    struct nard_turn_info turn;
    /// The cube. A double changes it only once taken.
    struct nard_cube cube;
    /// The score of the match as this game began.
    struct nard_score score;
    /// The result, with the cube and the Jacoby rule counted in.
    struct nard_outcome outcome;
    /// The points offered, before the cube, while a resignation waits for its answer; otherwise 0.
    uint32_t resignation;
    /// Whether the side to act may double now.
    int32_t can_double;
    /// Whether the side to act may beaver now.
    int32_t can_beaver;
    /// Whether nard_game_end_turn would succeed.
    int32_t can_end_turn;
    /// Whether the game began from a set-up.
    int32_t has_setup;
    /// Whether the game holds the secret of its dice, and so can roll them.
    int32_t has_secret;
    /// Whether it has a commitment to its dice: it has unless they are supplied.
    int32_t has_commitment;
    /// The number of entries in the history.
    uint32_t history_length;
    /// Whether any win already gives the side on roll the match, so that tournaments forbid it to double.
    int32_t is_cube_dead;
    /// Zero.
    uint32_t reserved[11];
} nard_game_info;

/// Something that an action brought about, for a game to show.
typedef struct nard_event {
    /// A NARD_EVENT_ code.
    int32_t kind;
    /// Who stepped or acted; NARD_SIDE_NONE for NARD_EVENT_ENDED.
    int32_t side;
    /// For NARD_EVENT_STEPPED.
    struct nard_step step;
    /// For NARD_EVENT_ACTED.
    struct nard_action action;
    /// For NARD_EVENT_ENDED.
    struct nard_outcome outcome;
    /// Such as "white step 24/18", "white play 24/13" or "over: white wins 2 points".
    char text[72];
    /// Zero.
    uint32_t reserved[4];
} nard_event;

/// A value to fill a line with.
typedef struct nard_fact {
    /// The variable's name in the catalogue, without its $.
    const char *name;
    /// A text, which is never interpreted; or NULL for a number.
    const char *text;
    /// The number, if there is no text.
    int64_t number;
} nard_fact;

/// The state of a match.
typedef struct nard_match_info {
    /// The length, the points so far, and whether the next game is the Crawford game.
    struct nard_score score;
    /// The side that has won the match, or NARD_SIDE_NONE.
    int32_t winner;
    /// The number of finished games.
    uint32_t game_count;
    /// Zero.
    uint32_t reserved[10];
} nard_match_info;

/// One side's time: what it starts with, or what it has left.
typedef struct nard_clock {
    /// The time that a turn may take for free.
    uint64_t delay_ms;
    /// The time for the whole match, which runs once the delay is spent.
    uint64_t reserve_ms;
} nard_clock;

/// The result of a whole table. Each pair is White's value, then Black's.
typedef struct nard_table_result {
    /// Who won the match, or for money who has more points; NARD_SIDE_NONE if they are level.
    int32_t winner;
    /// The winner's score in a match. For money it is what he gained.
    uint32_t points;
    /// The points that each side won.
    uint32_t score[2];
    /// How the last game ended: a NARD_ENDING_ code.
    int32_t ending;
    /// The plays, offers and answers that were made for each side.
    uint32_t actions[2];
    /// How many of those a bot made.
    uint32_t bot_actions[2];
    /// Zero.
    uint32_t reserved[7];
} nard_table_result;

/// The state of a host.
typedef struct nard_host_info {
    /// The time that each side starts with; zeros if the table has no clock.
    struct nard_clock clock;
    /// When a side's time runs out or a bot stands in for it, or 0 if neither is due. Call nard_host_tick then.
    uint64_t deadline;
    /// Once play is over, the last game's outcome, which says who won and how.
    struct nard_outcome outcome;
    /// For each side, whether the table is waiting for it.
    int32_t is_waiting_for[2];
    /// How many messages the last successful call that takes the time gave.
    uint32_t message_count;
    /// The side for which a bot must now decide, or NARD_SIDE_NONE. Give its decision to nard_host_act_for.
    int32_t wants_bot;
    /// The number of changes so far.
    uint64_t number;
    /// For each side, whether it has ever come to its seat.
    int32_t has_joined[2];
    /// For each side, whether its player has been heard since he last left.
    int32_t is_present[2];
    /// Whether both players have asked for a rematch.
    int32_t wants_rematch;
    /// Zero.
    uint32_t reserved[3];
} nard_host_info;

/// The state of a client.
typedef struct nard_client_info {
    /// The time that each side starts with; zeros if the table has no clock.
    struct nard_clock clock;
    /// Once play is over, the last game's outcome, which says who won and how.
    struct nard_outcome outcome;
    /// Whether the host has answered. Until then there is no game and no match.
    int32_t is_welcomed;
    /// The side that this client plays, or NARD_SIDE_NONE.
    int32_t seat;
    /// Whether it is this player's turn to act, with no action of his still on its way.
    int32_t can_act;
    /// For each side, whether it has ever come to its seat.
    int32_t has_joined[2];
    /// For each side, whether the table is waiting for it.
    int32_t is_waiting_for[2];
    /// Whether the host has lost some of what it told this client, which then waits to be asked to "rewind".
    int32_t is_ahead;
    /// Zero.
    uint32_t reserved[8];
} nard_client_info;

/// What a client knows of one side's player.
typedef struct nard_player_info {
    /// In how many milliseconds his clock starts to run: 0 if it is running, and -1 if it is not due to.
    int64_t clock_starts_in;
    /// The milliseconds that he has left to come back before a claim or a stand-in, or -1 if he is not away.
    int64_t time_to_return;
    /// Whether he is connected.
    int32_t is_present;
    /// Whether a bot is playing his seat.
    int32_t has_bot;
    /// The turns that he has missed in a row.
    uint32_t misses;
    /// Whether he has asked that the game in hand be the last.
    int32_t is_stopping;
    /// Whether he has asked for a rematch.
    int32_t wants_rematch;
    /// His name, which is empty if the host has told none.
    char name[164];
    /// The bot's name, which is empty for a stand-in and in a missed turn.
    char bot[164];
    /// Zero.
    uint32_t reserved[9];
} nard_player_info;

/// Something that a client has learned, for a game to show.
typedef struct nard_notice {
    /// A NARD_NOTICE_ code.
    int32_t kind;
    /// The side that it is about, or NARD_SIDE_NONE.
    int32_t side;
    /// For NARD_NOTICE_STEPPED and NARD_NOTICE_UNDONE.
    struct nard_step step;
    /// For NARD_NOTICE_ACTED.
    struct nard_action action;
    /// For NARD_NOTICE_ENDED and NARD_NOTICE_OVER.
    struct nard_outcome outcome;
    /// For NARD_NOTICE_REFUSED and NARD_NOTICE_WARNING; otherwise its status is NARD_OK.
    struct nard_error error;
    /// A line for a log, such as "white step 24/18". A long one is cut short.
    char text[128];
    /// Zero.
    uint32_t reserved[4];
} nard_notice;

/// What a situation adds to its position.
typedef struct nard_situation_info {
    /// The roll to be played, or zeros before it is thrown.
    struct nard_dice dice;
    /// The cube, before any double that is on offer.
    struct nard_cube cube;
    /// The score as the game began.
    struct nard_score score;
    /// Whether the side to move has doubled, and waits for the answer.
    int32_t doubled;
    /// The points of a resignation that waits for its answer; otherwise 0.
    uint32_t resignation;
    /// Zero.
    uint32_t reserved[6];
} nard_situation_info;

/// How to draw a situation.
typedef struct nard_svg_options {
    /// sizeof(nard_svg_options).
    uint32_t size;
    /// The side that sits at the bottom, and whose numbers the points bear.
    int32_t viewer;
    /// A play of the position, to be shown by arrows, or NULL.
    const struct nard_play *play;
    /// White's name, or NULL.
    const char *white;
    /// Black's name, or NULL.
    const char *black;
} nard_svg_options;

/// The extent of a record.
typedef struct nard_record_info {
    /// The length of the match, and the score after the last game.
    struct nard_score score;
    /// The number of games.
    uint32_t game_count;
    /// The number of problems.
    uint32_t problem_count;
    /// The number of other tags, such as Site and EventDate.
    uint32_t tag_count;
    /// Zero.
    uint32_t reserved[9];
} nard_record_info;

/// What a record says of one of its games.
typedef struct nard_recorded_game {
    /// The result. Prefer it to the game's own, which has none after a fault or a resignation out of turn.
    struct nard_outcome outcome;
    /// The line of the file at which the game begins, from 1; 0 if it came from no file.
    uint32_t line;
    /// Whether every move was read: 0 if a fault broke the game off.
    int32_t is_whole;
    /// Zero.
    uint32_t reserved[2];
} nard_recorded_game;

/// A fault in a match file, which did not stop the rest being read.
typedef struct nard_problem {
    /// The line of the file, from 1.
    uint32_t line;
    /// The rule that was broken, or NARD_REASON_BAD_RECORD for a fault of the file itself.
    int32_t reason;
    /// Zero.
    uint32_t reserved[2];
} nard_problem;

/// The settings of a bot.
typedef struct nard_bot_options {
    /// sizeof(nard_bot_options).
    uint32_t size;
    /// A NARD_LEVEL_ code.
    int32_t level;
    /// Decides the mistakes of the levels below NARD_LEVEL_ADVANCED.
    uint64_t seed;
    /// The most evaluations for one decision, or 0 for the default. Every legal play gets at least one.
    uint64_t budget;
    /// The most time for one decision, or 0 for no limit.
    uint64_t deadline_microseconds;
} nard_bot_options;

/// One side's chances if the game is played to its end. Each bigger win counts among the smaller too.
typedef struct nard_chances {
    /// The chance of winning.
    float win;
    /// The chance of winning before the loser bears off a man: a gammon, or mars.
    float win_gammon;
    /// The chance of winning a backgammon.
    float win_backgammon;
    /// The chance of losing.
    float lose;
    /// The chance of losing a gammon, or mars.
    float lose_gammon;
    /// The chance of losing a backgammon.
    float lose_backgammon;
    /// The chance of a draw.
    float draw;
    /// The points to expect under the scoring in force, for money and without a cube.
    float equity;
    /// Zero.
    uint32_t reserved[4];
} nard_chances;

/// A play, and what it is worth to the side that makes it.
typedef struct nard_ranked {
    /// The play.
    struct nard_play play;
    /// The points to expect, without the cube. In a match, winning the cube's value is 1 and losing it is -1.
    float equity;
    /// The chance of winning the game.
    float win;
    /// The chance of each ending.
    struct nard_chances chances;
    /// How many rolls ahead the search looked for this play.
    uint32_t plies;
    /// The points to expect with the cube's later use counted in, on the scale of `equity`. Plays are ranked by this.
    float cubeful;
    /// How much less `cubeful` is than the best play's, with both searched to this play's depth.
    float loss;
    /// Zero.
    uint32_t reserved[3];
} nard_ranked;

/// What to do with the cube. The equities are the side on roll's, where winning the cube's present value is 1.
typedef struct nard_cube_advice {
    /// Whether the side on roll should double.
    int32_t should_double;
    /// Whether the other side should take, if doubled.
    int32_t should_take;
    /// Whether it should beaver, where the rules allow that.
    int32_t should_beaver;
    /// The equity of rolling without doubling.
    float no_double;
    /// The equity of a double that is taken.
    float double_take;
    /// The equity of a double that is dropped, which is 1.
    float double_drop;
    /// The chances of the side on roll, without the cube.
    struct nard_chances chances;
    /// Zero.
    uint32_t reserved[6];
} nard_cube_advice;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/// The library's release, such as "0.2.0". The text is static.
const char *nard_version(void);

/// The NARD_ABI_VERSION that the library was built with.
uint32_t nard_abi_version(void);

/// Gives NARD_UNSUPPORTED unless the library has this ABI version. This call and nard_error never change.
nard_status nard_abi_check(uint32_t version, struct nard_error *error);

/// The static name of a NARD_SIDE_ code, such as "white", or NULL if there is no such code.
const char *nard_side_name(int32_t side);

/// The static name of a NARD_PRESET_ code, such as "long-nardy", or NULL if there is no such code.
const char *nard_preset_name(int32_t preset);

/// The static name of a NARD_CONTACT_ code, such as "pin", or NULL if there is no such code.
const char *nard_contact_name(int32_t contact);

/// The static name of a NARD_PHASE_ code, such as "double-offered", or NULL if there is no such code.
const char *nard_phase_name(int32_t phase);

/// The static name of a NARD_ENDING_ code, such as "borne-off", or NULL if there is no such code.
const char *nard_ending_name(int32_t ending);

/// The static name of a NARD_REASON_ code, such as "head-rule", or NULL if there is no such code.
const char *nard_reason_name(int32_t reason);

/// The static name of a NARD_LEVEL_ code, such as "expert", or NULL if there is no such code, or no bot.
const char *nard_level_name(int32_t level);

/// Reads two dice, such as "65" or "6-5".
nard_status nard_dice_parse(const char *text, struct nard_dice *dice, struct nard_error *error);

/// Makes a flag that is not set.
nard_status nard_cancel_new(struct nard_cancel **cancel, struct nard_error *error);

/// Copies a handle to the flag, which its copies share.
nard_status nard_cancel_clone(const struct nard_cancel *cancel,
                              struct nard_cancel **copy,
                              struct nard_error *error);

/// Releases a handle to the flag, which its copies share.
void nard_cancel_free(struct nard_cancel *cancel);

/// Asks every call that is given this flag to stop, now and until nard_cancel_reset.
nard_status nard_cancel_cancel(const struct nard_cancel *cancel, struct nard_error *error);

/// Lets calls that are given this flag run again.
nard_status nard_cancel_reset(const struct nard_cancel *cancel, struct nard_error *error);

/// Whether the flag is set.
nard_status nard_cancel_is_cancelled(const struct nard_cancel *cancel,
                                     int32_t *is_cancelled,
                                     struct nard_error *error);

/// The number of presets. Their codes count up from 0.
int32_t nard_preset_count(void);

/// The preset at a place in a menu, from 0 to below the number of presets. Games that are widely played come first.
nard_status nard_preset_menu(size_t index,
                             int32_t *preset,
                             struct nard_error *error);

/// The game's English name, for a menu.
nard_status nard_preset_title(int32_t preset,
                              char *buffer,
                              size_t capacity,
                              size_t *needed,
                              struct nard_error *error);

/// One line on what sets the game apart.
nard_status nard_preset_summary(int32_t preset,
                                char *buffer,
                                size_t capacity,
                                size_t *needed,
                                struct nard_error *error);

/// The number of options that a rules text can override. Their indices count up from 0.
size_t nard_option_count(void);

/// The option's name in a rules text.
nard_status nard_option_name(size_t index,
                             char *buffer,
                             size_t capacity,
                             size_t *needed,
                             struct nard_error *error);

/// One line on what the option decides.
nard_status nard_option_summary(size_t index,
                                char *buffer,
                                size_t capacity,
                                size_t *needed,
                                struct nard_error *error);

/// The values that the option takes, with spaces between; none for `start`, which takes one side of a position.
nard_status nard_option_values(size_t index,
                               char *buffer,
                               size_t capacity,
                               size_t *needed,
                               struct nard_error *error);

/// Whether the preset has this option.
nard_status nard_option_applies_to(size_t index, int32_t preset, int32_t *applies, struct nard_error *error);

/// Reads rules such as "backgammon" or "long-nardy first-turn=any".
nard_status nard_rules_new(const char *text, struct nard_rules **rules, struct nard_error *error);

/// Copies rules.
nard_status nard_rules_clone(const struct nard_rules *rules,
                             struct nard_rules **copy,
                             struct nard_error *error);

/// Releases rules.
void nard_rules_free(struct nard_rules *rules);

/// The preset and its overrides, as nard_rules_new reads them. Equal rules have equal texts.
nard_status nard_rules_text(const struct nard_rules *rules,
                            char *buffer,
                            size_t capacity,
                            size_t *needed,
                            struct nard_error *error);

/// Every option that this game has, as a line of `name=value` each.
nard_status nard_rules_options(const struct nard_rules *rules,
                               char *buffer,
                               size_t capacity,
                               size_t *needed,
                               struct nard_error *error);

/// The options as numbers.
nard_status nard_rules_inspect(const struct nard_rules *rules,
                               struct nard_rules_info *info,
                               struct nard_error *error);

/// The starting position, with White to move.
nard_status nard_rules_start(const struct nard_rules *rules,
                             struct nard_position *position,
                             struct nard_error *error);

/// Reads a position such as "24:14,13:1/24:15/b".
nard_status nard_position_parse(const char *text,
                                const struct nard_rules *rules,
                                struct nard_position *position,
                                struct nard_error *error);

/// The position as nard_position_parse reads it. It fits in 256 bytes.
nard_status nard_position_text(const struct nard_position *position,
                               char *buffer,
                               size_t capacity,
                               size_t *needed,
                               struct nard_error *error);

/// The side to move, the pip counts and the outcome.
nard_status nard_position_inspect(const struct nard_position *position,
                                  struct nard_position_info *info,
                                  struct nard_error *error);

/// The rules as far as a position knows them: `start`, `opening` and the cube's options are the preset's.
nard_status nard_position_rules(const struct nard_position *position,
                                struct nard_rules **rules,
                                struct nard_error *error);

/// The same men, with `side` to move.
nard_status nard_position_with_to_move(const struct nard_position *position,
                                       int32_t side,
                                       struct nard_position *result,
                                       struct nard_error *error);

/// The same men under other rules, if they can stand so.
nard_status nard_position_with_rules(const struct nard_position *position,
                                     const struct nard_rules *rules,
                                     struct nard_position *result,
                                     struct nard_error *error);

/// One play for each distinct result of the roll: a pass if nothing can move, none if the game is over.
///
/// Their order is the same on every platform. It allocates nothing, and NARD_MAX_PLAYS always suffices.
nard_status nard_position_legal_plays(const struct nard_position *position,
                                      struct nard_dice dice,
                                      struct nard_play *plays,
                                      size_t capacity,
                                      size_t *needed,
                                      struct nard_error *error);

/// Every step that can begin a legal play. NARD_MAX_STEPS always suffices.
nard_status nard_position_legal_steps(const struct nard_position *position,
                                      struct nard_dice dice,
                                      struct nard_step *steps,
                                      size_t capacity,
                                      size_t *needed,
                                      struct nard_error *error);

/// The legal play that `text` means, such as "24/18 13/8", "24/13" or "pass".
nard_status nard_position_read_play(const struct nard_position *position,
                                    struct nard_dice dice,
                                    const char *text,
                                    struct nard_play *play,
                                    struct nard_error *error);

/// The number of ways to play `depth` turns, over the 21 distinct rolls. `cancel` may be NULL.
nard_status nard_position_perft(const struct nard_position *position,
                                uint32_t depth,
                                const struct nard_cancel *cancel,
                                uint64_t *count,
                                struct nard_error *error);

/// Puts two sides on one board. The men not on a point or the bar are off, whatever counts[NARD_OFF] holds.
nard_status nard_position_from_men(const struct nard_rules *rules,
                                   const struct nard_men *white,
                                   const struct nard_men *black,
                                   int32_t to_move,
                                   struct nard_position *position,
                                   struct nard_error *error);

/// The men of `side`.
nard_status nard_position_men(const struct nard_position *position,
                              int32_t side,
                              struct nard_men *men,
                              struct nard_error *error);

/// What stands in each of the 24 cells, from cell 1 at index 0.
nard_status nard_position_cells(const struct nard_position *position,
                                struct nard_cell *cells,
                                size_t capacity,
                                size_t *needed,
                                struct nard_error *error);

/// A drawing in ASCII, with the points numbered for the side `viewer`. White is O and Black X.
nard_status nard_position_diagram(const struct nard_position *position,
                                  int32_t viewer,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *needed,
                                  struct nard_error *error);

/// The cell in which to draw `side`'s `point`, both from 1 to 24.
nard_status nard_preset_cell(int32_t preset,
                             int32_t side,
                             int32_t point,
                             int32_t *cell,
                             struct nard_error *error);

/// `side`'s number for the point drawn in `cell`: the inverse of nard_preset_cell.
nard_status nard_preset_point(int32_t preset,
                              int32_t side,
                              int32_t cell,
                              int32_t *point,
                              struct nard_error *error);

/// The step as it is written, such as "24/18" or "bar/22*".
nard_status nard_step_text(const struct nard_step *step,
                           char *buffer,
                           size_t capacity,
                           size_t *needed,
                           struct nard_error *error);

/// The play as it is written, such as "24/18 13/8" or "pass". It fits in 64 bytes.
nard_status nard_play_text(const struct nard_play *play,
                           char *buffer,
                           size_t capacity,
                           size_t *needed,
                           struct nard_error *error);

/// Begins to play `dice`, unless the game is over.
nard_status nard_turn_new(const struct nard_position *position,
                          struct nard_dice dice,
                          struct nard_turn **turn,
                          struct nard_error *error);

/// Copies a turn.
nard_status nard_turn_clone(const struct nard_turn *turn, struct nard_turn **copy, struct nard_error *error);

/// Releases a turn.
void nard_turn_free(struct nard_turn *turn);

/// The dice, and the steps made.
nard_status nard_turn_inspect(const struct nard_turn *turn,
                              struct nard_turn_info *info,
                              struct nard_error *error);

/// The position as the turn began.
nard_status nard_turn_position(const struct nard_turn *turn,
                               struct nard_position *position,
                               struct nard_error *error);

/// The men as they stand now, with the same side still to move.
nard_status nard_turn_board(const struct nard_turn *turn,
                            struct nard_position *board,
                            struct nard_error *error);

/// Every legal step, rearmost man first, then higher die first. NARD_MAX_STEPS always suffices.
nard_status nard_turn_legal_steps(const struct nard_turn *turn,
                                  struct nard_step *steps,
                                  size_t capacity,
                                  size_t *needed,
                                  struct nard_error *error);

/// Everywhere that the man on `origin` can go from here, fewest steps first. NARD_MAX_ROUTES always suffices.
///
/// A target is listed twice only if the two routes leave different boards, as when one hits on the way.
nard_status nard_turn_routes(const struct nard_turn *turn,
                             int32_t origin,
                             struct nard_route *routes,
                             size_t capacity,
                             size_t *needed,
                             struct nard_error *error);

/// Moves the man on `origin` by `die`, or says why he cannot go. A step never ends the turn.
nard_status nard_turn_step(struct nard_turn *turn,
                           int32_t origin,
                           int32_t die,
                           struct nard_step *step,
                           struct nard_error *error);

/// Takes the man on `origin` to `target` in the fewest steps, as a drag or a second click does.
nard_status nard_turn_move_man(struct nard_turn *turn,
                               int32_t origin,
                               int32_t target,
                               struct nard_route *route,
                               struct nard_error *error);

/// Takes back the last step.
nard_status nard_turn_undo(struct nard_turn *turn, struct nard_step *step, struct nard_error *error);

/// The play that the steps make, if they are complete.
nard_status nard_turn_finish(const struct nard_turn *turn, struct nard_play *play, struct nard_error *error);

/// Reads an action, such as "roll", "play 24/13" or "resign 2".
nard_status nard_action_parse(const char *text, struct nard_action *action, struct nard_error *error);

/// Reads a line of a history, such as "white roll 65".
nard_status nard_entry_parse(const char *text, struct nard_entry *entry, struct nard_error *error);

/// A game for money, before its opening throw. `source` may be NULL.
nard_status nard_game_new(const struct nard_rules *rules,
                          const struct nard_dice_source *source,
                          struct nard_game **game,
                          struct nard_error *error);

/// A game that starts from a set-up, with no opening throw: the position's side to move rolls. `source` may be NULL.
nard_status nard_game_from_position(const struct nard_rules *rules,
                                    const struct nard_position *position,
                                    const struct nard_dice_source *source,
                                    struct nard_game **game,
                                    struct nard_error *error);

/// Copies a game. The copy rolls the very dice that the game will; nard_game_branch gives it others.
nard_status nard_game_clone(const struct nard_game *game, struct nard_game **copy, struct nard_error *error);

/// A copy whose coming throws are from `source`, which may be NULL. Dice already thrown stay.
nard_status nard_game_branch(const struct nard_game *game,
                             const struct nard_dice_source *source,
                             struct nard_game **branch,
                             struct nard_error *error);

/// Releases a game.
void nard_game_free(struct nard_game *game);

/// The phase, the dice, the cube, the outcome and what may be done now.
nard_status nard_game_inspect(const struct nard_game *game,
                              struct nard_game_info *info,
                              struct nard_error *error);

/// The rules in force.
nard_status nard_game_rules(const struct nard_game *game,
                            struct nard_rules **rules,
                            struct nard_error *error);

/// The position as the turn began.
nard_status nard_game_position(const struct nard_game *game,
                               struct nard_position *position,
                               struct nard_error *error);

/// The men as they stand now, after any steps of this turn.
nard_status nard_game_board(const struct nard_game *game,
                            struct nard_position *board,
                            struct nard_error *error);

/// The position that the game was set up from. It fails if there was none.
nard_status nard_game_setup(const struct nard_game *game,
                            struct nard_position *position,
                            struct nard_error *error);

/// Every action so far. Steps are not actions: a turn by clicks is entered when it ends.
nard_status nard_game_history(const struct nard_game *game,
                              struct nard_entry *entries,
                              size_t capacity,
                              size_t *needed,
                              struct nard_error *error);

/// The actions after the first `count`.
nard_status nard_game_history_since(const struct nard_game *game,
                                    size_t count,
                                    struct nard_entry *entries,
                                    size_t capacity,
                                    size_t *needed,
                                    struct nard_error *error);

/// A copy of the game as it was after its first `count` actions. The same dice follow.
nard_status nard_game_replay(const struct nard_game *game,
                             size_t count,
                             struct nard_game **copy,
                             struct nard_error *error);

/// The whole game as JSON, mid-turn too. It holds the secret of the dice: send a client the save of a view.
nard_status nard_game_save(const struct nard_game *game,
                           char *buffer,
                           size_t capacity,
                           size_t *needed,
                           struct nard_error *error);

/// Opens a save of `length` bytes, not counting a NUL. One that was cut off or altered is refused.
nard_status nard_game_load(const char *save,
                           size_t length,
                           struct nard_game **game,
                           struct nard_error *error);

/// Rolls, making the opening throw first if it is due, and reports the dice to play.
nard_status nard_game_roll(struct nard_game *game, struct nard_dice *dice, struct nard_error *error);

/// Rolls the caller's own dice.
nard_status nard_game_roll_with(struct nard_game *game, struct nard_dice dice, struct nard_error *error);

/// Makes the opening throw, again after each tie, and reports the deciding one.
nard_status nard_game_throw_opening(struct nard_game *game, struct nard_dice *dice, struct nard_error *error);

/// Makes the opening throw with the caller's own dice, White's first. After a tie it is still due.
nard_status nard_game_throw_opening_with(struct nard_game *game,
                                         struct nard_dice dice,
                                         struct nard_error *error);

/// Every legal play of the dice, from the start of the turn. NARD_MAX_PLAYS always suffices.
nard_status nard_game_legal_plays(const struct nard_game *game,
                                  struct nard_play *plays,
                                  size_t capacity,
                                  size_t *needed,
                                  struct nard_error *error);

/// Makes a whole play, in place of any steps made so far, and ends the turn.
nard_status nard_game_play(struct nard_game *game, const struct nard_play *play, struct nard_error *error);

/// Makes the play that `text` means, such as "24/18 13/8" or "pass", as nard_game_play does.
nard_status nard_game_play_text(struct nard_game *game,
                                const char *text,
                                struct nard_play *play,
                                struct nard_error *error);

/// The steps that can be made now; none outside the move phase. NARD_MAX_STEPS always suffices.
nard_status nard_game_legal_steps(const struct nard_game *game,
                                  struct nard_step *steps,
                                  size_t capacity,
                                  size_t *needed,
                                  struct nard_error *error);

/// Everywhere that the man on `origin` can go now: see nard_turn_routes.
nard_status nard_game_routes(const struct nard_game *game,
                             int32_t origin,
                             struct nard_route *routes,
                             size_t capacity,
                             size_t *needed,
                             struct nard_error *error);

/// Moves the man on `origin` by `die`. A step never ends the turn.
nard_status nard_game_step(struct nard_game *game,
                           int32_t origin,
                           int32_t die,
                           struct nard_step *step,
                           struct nard_error *error);

/// Takes the man on `origin` to `target` in the fewest steps, as a drag or a second click does.
nard_status nard_game_move_man(struct nard_game *game,
                               int32_t origin,
                               int32_t target,
                               struct nard_route *route,
                               struct nard_error *error);

/// Takes back the last step of this turn.
nard_status nard_game_undo(struct nard_game *game, struct nard_step *step, struct nard_error *error);

/// Ends the turn with the steps made.
nard_status nard_game_end_turn(struct nard_game *game, struct nard_play *play, struct nard_error *error);

/// Takes back the last play and everything after it. Its side has the same dice to play, and the same follow.
nard_status nard_game_take_back(struct nard_game *game, struct nard_error *error);

/// Offers to double the stakes, before rolling.
nard_status nard_game_offer_double(struct nard_game *game, struct nard_error *error);

/// Takes the double, and with it the cube.
nard_status nard_game_take(struct nard_game *game, struct nard_error *error);

/// Drops the double, losing the cube's value before it.
nard_status nard_game_drop(struct nard_game *game, struct nard_error *error);

/// Takes the double and redoubles at once, keeping the cube.
nard_status nard_game_beaver(struct nard_game *game, struct nard_error *error);

/// Offers, for the side to act, to resign for `points` times the cube. Any steps of this turn are taken back.
nard_status nard_game_resign(struct nard_game *game, int32_t points, struct nard_error *error);

/// Accepts the resignation.
nard_status nard_game_accept(struct nard_game *game, struct nard_error *error);

/// Declines the resignation. The game goes on where it was.
nard_status nard_game_decline(struct nard_game *game, struct nard_error *error);

/// Gives up the game for `side`, whoever is to act, for the most that the position can still lose.
nard_status nard_game_forfeit(struct nard_game *game, int32_t side, struct nard_error *error);

/// Offers to resign for `side`, whoever is to act. More than the position can still lose is refused.
nard_status nard_game_concede(struct nard_game *game, int32_t side, int32_t points, struct nard_error *error);

/// Leaves for `side`, which loses the match. For money it costs the most that the position could still lose.
nard_status nard_game_abandon(struct nard_game *game, int32_t side, struct nard_error *error);

/// Ends the game because `side` has run out of time. It costs the same as leaving.
nard_status nard_game_time_out(struct nard_game *game, int32_t side, struct nard_error *error);

/// Does `action`, such as "roll" or "play 24/13", for `side`, if that side may. nard_game_events says what happened.
///
/// This is the call for actions from a client. While the game holds its secret, one that names dice is refused.
nard_status nard_game_apply(struct nard_game *game,
                            int32_t side,
                            const char *action,
                            struct nard_error *error);

/// What the last successful nard_game_apply or nard_bot_act on this handle brought about, in order.
nard_status nard_game_events(const struct nard_game *game,
                             struct nard_event *events,
                             size_t capacity,
                             size_t *needed,
                             struct nard_error *error);

/// A copy that is safe to send to a client: it has the commitment but no secret, so it tells no future roll.
///
/// It follows the host by applying each new entry of the host's history.
nard_status nard_game_view(const struct nard_game *game, struct nard_game **view, struct nard_error *error);

/// A hash of the state that both players can see, equal on every platform, in every language and in every release.
nard_status nard_game_state_hash(const struct nard_game *game,
                                 uint64_t *hash,
                                 struct nard_error *error);

/// What binds the host to its dice. A game made for supplied dice gives NARD_REASON_NO_SECRET.
nard_status nard_game_commitment(const struct nard_game *game,
                                 struct nard_digest *commitment,
                                 struct nard_error *error);

/// The secret of the dice, to be revealed once the game is over. A view gives NARD_REASON_NO_SECRET.
nard_status nard_game_secret(const struct nard_game *game,
                             struct nard_digest *secret,
                             struct nard_error *error);

/// The entropy that `side` added; none if it has not.
nard_status nard_game_entropy(const struct nard_game *game,
                              int32_t side,
                              uint8_t *entropy,
                              size_t capacity,
                              size_t *needed,
                              struct nard_error *error);

/// Mixes bytes of `side`'s choosing into every throw. Each side may do so once, before the first throw.
nard_status nard_game_add_entropy(struct nard_game *game,
                                  int32_t side,
                                  const uint8_t *entropy,
                                  size_t length,
                                  struct nard_error *error);

/// Checks that `game` is the game `earlier`, as it was or played on: the same commitment, entropy, start and past.
nard_status nard_game_verify_follows(const struct nard_game *game,
                                     const struct nard_game *earlier,
                                     struct nard_error *error);

/// Checks that a revealed secret is the one committed to, and that it gives every throw in the history.
nard_status nard_game_verify_dice(const struct nard_game *game,
                                  const struct nard_digest *secret,
                                  struct nard_error *error);

/// Draws a secret from the operating system.
nard_status nard_secret_random(struct nard_digest *secret, struct nard_error *error);

/// The secret that a seed stands for. Anyone who guesses the seed knows the dice.
nard_status nard_secret_from_seed(uint64_t seed, struct nard_digest *secret, struct nard_error *error);

/// The SHA-256 of a secret, which a host publishes before the game.
nard_status nard_secret_commitment(const struct nard_digest *secret,
                                   struct nard_digest *commitment,
                                   struct nard_error *error);

/// Reads a secret or a commitment from its 64 hexadecimal digits.
nard_status nard_digest_parse(const char *text, struct nard_digest *digest, struct nard_error *error);

/// A secret or a commitment as 64 hexadecimal digits.
nard_status nard_digest_text(const struct nard_digest *digest,
                             char *buffer,
                             size_t capacity,
                             size_t *needed,
                             struct nard_error *error);

/// What one tap on a man, or on a target, most plausibly means. Nothing moves until its steps are made.
nard_status nard_turn_tap_route(const struct nard_turn *turn,
                                int32_t point,
                                struct nard_route *route,
                                struct nard_error *error);

/// The steps that can be made now without giving up any legal play. There are four at most.
nard_status nard_turn_forced_steps(const struct nard_turn *turn,
                                   struct nard_step *steps,
                                   size_t capacity,
                                   size_t *needed,
                                   struct nard_error *error);

/// Whether there are dice to play, and every way to finish the turn leaves the same position.
nard_status nard_turn_is_forced(const struct nard_turn *turn, int32_t *answer, struct nard_error *error);

/// Good steps to finish the turn, if the sides have passed each other for good; otherwise none.
nard_status nard_turn_race_steps(const struct nard_turn *turn,
                                 struct nard_step *steps,
                                 size_t capacity,
                                 size_t *needed,
                                 struct nard_error *error);

/// What one tap on a man, or on a target, most plausibly means. Nothing moves until its steps are made.
nard_status nard_game_tap_route(const struct nard_game *game,
                                int32_t point,
                                struct nard_route *route,
                                struct nard_error *error);

/// The steps that can be made now without giving up any legal play. There are four at most.
nard_status nard_game_forced_steps(const struct nard_game *game,
                                   struct nard_step *steps,
                                   size_t capacity,
                                   size_t *needed,
                                   struct nard_error *error);

/// Whether there are dice to play, and every way to finish the turn leaves the same position.
nard_status nard_game_is_forced(const struct nard_game *game, int32_t *answer, struct nard_error *error);

/// Good steps to finish the turn, if the sides have passed each other for good; otherwise none.
nard_status nard_game_race_steps(const struct nard_game *game,
                                 struct nard_step *steps,
                                 size_t capacity,
                                 size_t *needed,
                                 struct nard_error *error);

/// Whether the sides have passed each other for good.
nard_status nard_position_is_race(const struct nard_position *position,
                                  int32_t *answer,
                                  struct nard_error *error);

/// One thing that a refusal is about, as text; empty if it has no fact of that name.
///
/// A refused step has the "side", the man's "point", his "target" and any "die". A call out of turn has the "side" to
/// act and the "phase". A cube or a resignation that is too large has the "limit". Copy a nard_error whole to keep
/// its facts.
nard_status nard_error_fact(const struct nard_error *refusal,
                            const char *name,
                            char *buffer,
                            size_t capacity,
                            size_t *needed,
                            struct nard_error *error);

/// The number of built-in languages.
size_t nard_language_count(void);

/// The code of a built-in language, such as "ru".
nard_status nard_language_code(size_t index,
                               char *buffer,
                               size_t capacity,
                               size_t *needed,
                               struct nard_error *error);

/// The name of a built-in language, in that language.
nard_status nard_language_name(size_t index,
                               char *buffer,
                               size_t capacity,
                               size_t *needed,
                               struct nard_error *error);

/// The words for a code or a locale, such as "fa" or "tr_TR.UTF-8". An unknown one gives English.
nard_status nard_words_new(const char *language, struct nard_words **words, struct nard_error *error);

/// Copies the words.
nard_status nard_words_clone(const struct nard_words *words,
                             struct nard_words **copy,
                             struct nard_error *error);

/// Releases the words.
void nard_words_free(struct nard_words *words);

/// Adds the lines of a Fluent catalogue, in place of any with the same keys. A damaged one is refused whole.
nard_status nard_words_add(struct nard_words *words,
                           const char *catalogue,
                           size_t length,
                           struct nard_error *error);

/// Calls `side` by its player's name in every sentence, or by its colour again if the name is empty.
nard_status nard_words_set_name(struct nard_words *words,
                                int32_t side,
                                const char *name,
                                struct nard_error *error);

/// The code of the language spoken: "en" if the one asked for has no lines.
nard_status nard_words_language(const struct nard_words *words,
                                char *buffer,
                                size_t capacity,
                                size_t *needed,
                                struct nard_error *error);

/// Whether the language spoken is written from right to left.
nard_status nard_words_is_right_to_left(const struct nard_words *words,
                                        int32_t *answer,
                                        struct nard_error *error);

/// The line under `key`, filled with `count` facts. `facts` may be NULL if there are none.
/// The facts "side" and "winner" take a NARD_SIDE_ code or a side's name, and "winner" also "you" or "opponent".
nard_status nard_words_text(const struct nard_words *words,
                            const char *key,
                            const struct nard_fact *facts,
                            size_t count,
                            char *buffer,
                            size_t capacity,
                            size_t *needed,
                            struct nard_error *error);

/// An entry of a game's history as a sentence, such as "White rolls 6-5". Give it the entry's side and its action's text.
nard_status nard_words_entry(const struct nard_words *words,
                             int32_t side,
                             const char *action,
                             char *buffer,
                             size_t capacity,
                             size_t *needed,
                             struct nard_error *error);

/// Why a call was refused, as a sentence for a player. `refusal` is the error that the call filled in.
nard_status nard_words_refusal(const struct nard_words *words,
                               const struct nard_error *refusal,
                               char *buffer,
                               size_t capacity,
                               size_t *needed,
                               struct nard_error *error);

/// How the game ended, told to `viewer` or to NARD_SIDE_NONE; empty until it has.
nard_status nard_words_result(const struct nard_words *words,
                              const struct nard_game *game,
                              int32_t viewer,
                              char *buffer,
                              size_t capacity,
                              size_t *needed,
                              struct nard_error *error);

/// How to play under `rules`: a few short paragraphs, one to a line.
nard_status nard_words_how_to_play(const struct nard_words *words,
                                   const struct nard_rules *rules,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *needed,
                                   struct nard_error *error);

/// A match to `length` points, or for money, with no end, if that is 0. `source` may be NULL.
nard_status nard_match_new(const struct nard_rules *rules,
                           uint32_t length,
                           const struct nard_dice_source *source,
                           struct nard_match **series,
                           struct nard_error *error);

/// As nard_match_new, for games played in turn: `rotation` is "tavli", or rules texts joined by "+".
nard_status nard_match_from_rotation(const char *rotation,
                                     uint32_t length,
                                     const struct nard_dice_source *source,
                                     struct nard_match **series,
                                     struct nard_error *error);

/// Copies a match. The copy rolls the very dice that the match will; nard_match_branch gives it others.
nard_status nard_match_clone(const struct nard_match *series,
                             struct nard_match **copy,
                             struct nard_error *error);

/// A copy whose coming throws are from `source`. Its next game is a branch of the one in progress.
///
/// `in_progress` is as in nard_match_save, and `source` may be NULL.
nard_status nard_match_branch(const struct nard_match *series,
                              const struct nard_game *in_progress,
                              const struct nard_dice_source *source,
                              struct nard_match **branch,
                              struct nard_error *error);

/// Releases a match.
void nard_match_free(struct nard_match *series);

/// The score and the winner.
nard_status nard_match_inspect(const struct nard_match *series,
                               struct nard_match_info *info,
                               struct nard_error *error);

/// The rules of the game to play now, or of the last one once the match is over.
nard_status nard_match_rules(const struct nard_match *series,
                             struct nard_rules **rules,
                             struct nard_error *error);

/// The games that the match plays in turn, as the text that nard_match_from_rotation takes.
nard_status nard_match_rotation(const struct nard_match *series,
                                char *buffer,
                                size_t capacity,
                                size_t *needed,
                                struct nard_error *error);

/// A copy of a finished game, counted from 0.
nard_status nard_match_game(const struct nard_match *series,
                            size_t index,
                            struct nard_game **game,
                            struct nard_error *error);

/// The game to play now: the one in progress as it stands, or else a new one.
///
/// The match sees what is played in it, even after you free it. It does not see what is played in a clone.
nard_status nard_match_next_game(const struct nard_match *series,
                                 struct nard_game **game,
                                 struct nard_error *error);

/// Checks that `game` is the one handed out and is over, and scores it. The caller still frees the game.
///
/// A match that holds the secret takes a view only if the secret gives every throw in it.
nard_status nard_match_record(struct nard_match *series,
                              const struct nard_game *game,
                              struct nard_error *error);

/// Gives up the match for `side`: abandons the game in progress, and records it. `in_progress` is as in nard_match_save.
nard_status nard_match_abandon(struct nard_match *series,
                               int32_t side,
                               const struct nard_game *in_progress,
                               struct nard_error *error);

/// A copy that is safe to send to a client: it holds no secret of any game.
nard_status nard_match_view(const struct nard_match *series,
                            struct nard_match **view,
                            struct nard_error *error);

/// The whole match as JSON, with the game that nard_match_next_game handed out, as it stands now.
///
/// `in_progress` is NULL, unless play went on in a copy of that game. A save too long to load is refused.
nard_status nard_match_save(const struct nard_match *series,
                            const struct nard_game *in_progress,
                            char *buffer,
                            size_t capacity,
                            size_t *needed,
                            struct nard_error *error);

/// Opens a save of `length` bytes, not counting a NUL. nard_match_next_game then gives the game in progress.
nard_status nard_match_load(const char *save,
                            size_t length,
                            struct nard_match **series,
                            struct nard_error *error);

/// A table for a match to `length` points, or for one game for money if that is 0.
///
/// `rotation` is the text of rules, or of games played in turn. `clock` and `source` may be NULL.
nard_status nard_host_new(const char *rotation,
                          uint32_t length,
                          const struct nard_clock *clock,
                          const struct nard_dice_source *source,
                          struct nard_host **host,
                          struct nard_error *error);

/// A table with the terms in a JSON text, such as {"rules": "tavli", "length": 5}. `source` may be NULL.
nard_status nard_host_from_terms(const char *terms,
                                 const struct nard_dice_source *source,
                                 struct nard_host **host,
                                 struct nard_error *error);

/// The terms as the text that nard_host_from_terms reads. Equal terms give equal texts.
nard_status nard_host_terms(const struct nard_host *host,
                            char *buffer,
                            size_t capacity,
                            size_t *needed,
                            struct nard_error *error);

/// Who won the table, by how much, and how much of each seat a bot played. It fails until play is over.
nard_status nard_host_result(const struct nard_host *host,
                             struct nard_table_result *result,
                             struct nard_error *error);

/// Copies a host.
nard_status nard_host_clone(const struct nard_host *host, struct nard_host **copy, struct nard_error *error);

/// Releases a host.
void nard_host_free(struct nard_host *host);

/// The deadline, the outcome, and how many messages there are to send.
nard_status nard_host_inspect(const struct nard_host *host,
                              struct nard_host_info *info,
                              struct nard_error *error);

/// Takes a text from the connection that holds `seat`, or NARD_SIDE_NONE for a spectator.
///
/// nard_host_message then gives what to send. A bad text does not fail the call: it gets a refusal as its message.
nard_status nard_host_receive(struct nard_host *host,
                              int32_t seat,
                              const uint8_t *text,
                              size_t length,
                              uint64_t now_ms,
                              struct nard_error *error);

/// Does what has fallen due, such as ending the match on time. nard_host_message then gives what to send.
nard_status nard_host_tick(struct nard_host *host, uint64_t now_ms, struct nard_error *error);

/// Ends the match as left by `side`. nard_host_message then gives what to send.
nard_status nard_host_abandon(struct nard_host *host,
                              int32_t side,
                              uint64_t now_ms,
                              struct nard_error *error);

/// One of the messages to send, counted from 0, with its NARD_RECIPIENT_ code.
nard_status nard_host_message(const struct nard_host *host,
                              size_t index,
                              int32_t *recipient,
                              char *buffer,
                              size_t capacity,
                              size_t *needed,
                              struct nard_error *error);

/// A refusal of the server's own, such as of an unknown link, as a message that clients read.
nard_status nard_host_refusal(int32_t reason,
                              const char *text,
                              char *buffer,
                              size_t capacity,
                              size_t *needed,
                              struct nard_error *error);

/// Charges nobody for the time between the last change and `now_ms`, such as when the server was down.
nard_status nard_host_resume(struct nard_host *host, uint64_t now_ms, struct nard_error *error);

/// Says that from `stopped_ms` until now the host could not hear `seat`, or either seat if that is NARD_SIDE_NONE.
///
/// Nobody is charged for that time, nor for up to 30 seconds in which he reconnects. If `stopped_ms` is `now_ms` there
/// was no outage, and nothing changes. nard_host_message then gives what to send.
nard_status nard_host_resume_after(struct nard_host *host,
                                   uint64_t stopped_ms,
                                   int32_t seat,
                                   uint64_t now_ms,
                                   struct nard_error *error);

/// Says that the player of `side` has no connection. nard_host_message then gives what to send.
nard_status nard_host_disconnect(struct nard_host *host,
                                 int32_t side,
                                 uint64_t now_ms,
                                 struct nard_error *error);

/// Gives the player of `side` a `name` for everyone to see, or none if NULL. nard_host_message then gives what to send.
nard_status nard_host_set_name(struct nard_host *host,
                               int32_t side,
                               const char *name,
                               uint64_t now_ms,
                               struct nard_error *error);

/// Hands the seat of `side` to the `bot` of this name, or gives it back if NULL. nard_host_message then gives what to send.
nard_status nard_host_hand_over(struct nard_host *host,
                                int32_t side,
                                const char *bot,
                                uint64_t now_ms,
                                struct nard_error *error);

/// Does the `action` that a bot has decided on for the side that wants one. nard_host_message then gives what to send.
nard_status nard_host_act_for(struct nard_host *host,
                              int32_t side,
                              const char *action,
                              uint64_t now_ms,
                              struct nard_error *error);

/// The last change as one line of JSON, to store under the host's number. No client may see it.
nard_status nard_host_last_change(const struct nard_host *host,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *needed,
                                  struct nard_error *error);

/// Makes a stored `change` of `length` bytes. nard_host_message then gives the update for this host's connections.
nard_status nard_host_follow(struct nard_host *host,
                             const char *change,
                             size_t length,
                             uint64_t now_ms,
                             struct nard_error *error);

/// Takes back the last change, because it could not be stored or another process has stored one in its place.
nard_status nard_host_revert(struct nard_host *host, struct nard_error *error);

/// A copy of the game in hand, or of the last one once play is over. It holds no secret until it has ended.
nard_status nard_host_game(const struct nard_host *host, struct nard_game **game, struct nard_error *error);

/// A copy of the match: its rotation, the score, the finished games and the game in hand.
nard_status nard_host_series(const struct nard_host *host,
                             struct nard_match **series,
                             struct nard_error *error);

/// The whole table as JSON. It holds the secret of the dice, so no client may see it.
nard_status nard_host_save(const struct nard_host *host,
                           char *buffer,
                           size_t capacity,
                           size_t *needed,
                           struct nard_error *error);

/// Opens a save of `length` bytes. Nobody is charged for the time since its last change: see nard_host_resume_after.
nard_status nard_host_load(const char *save,
                           size_t length,
                           struct nard_host **host,
                           struct nard_error *error);

/// A client that knows nothing yet. Its entropy comes from `key`, or from the operating system if that is NULL.
nard_status nard_client_new(const struct nard_digest *key,
                            struct nard_client **client,
                            struct nard_error *error);

/// Copies a client.
nard_status nard_client_clone(const struct nard_client *client,
                              struct nard_client **copy,
                              struct nard_error *error);

/// Releases a client.
void nard_client_free(struct nard_client *client);

/// The seat, whose turn it is, and the outcome.
nard_status nard_client_inspect(const struct nard_client *client,
                                struct nard_client_info *info,
                                struct nard_error *error);

/// Asks the host for all that this client has missed. Any unanswered request is sent again after that.
nard_status nard_client_connect(struct nard_client *client, struct nard_error *error);

/// Asks for what is no action in a game: "ping", "claim", "stop" or "rematch", or "rewind" for a client that is ahead.
nard_status nard_client_ask(struct nard_client *client,
                            const char *request,
                            struct nard_error *error);

/// Who is in the seat of `side`. `now_ms` is on nard_client_receive's clock.
nard_status nard_client_player(const struct nard_client *client,
                               int32_t side,
                               uint64_t now_ms,
                               struct nard_player_info *info,
                               struct nard_error *error);

/// All of the table's terms as JSON, or an empty text before the host has answered.
nard_status nard_client_terms(const struct nard_client *client,
                              char *buffer,
                              size_t capacity,
                              size_t *needed,
                              struct nard_error *error);

/// Takes out the next text to send, or gives an empty one if there is none. NARD_MAX_REQUEST_BYTES always suffice.
nard_status nard_client_outgoing(struct nard_client *client,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *needed,
                                 struct nard_error *error);

/// Takes a text from the host. nard_client_notices says what happened. `now_ms` is only for nard_client_time_left.
///
/// If the host is caught cheating, this fails with NARD_REASON_DICE_MISMATCH or NARD_REASON_FALSE_HOST: tell the
/// player. That is the one failure that changes a handle, as the client then refuses to go on.
nard_status nard_client_receive(struct nard_client *client,
                                const uint8_t *text,
                                size_t length,
                                uint64_t now_ms,
                                struct nard_error *error);

/// What the last successful nard_client_receive on this handle brought about, in order.
nard_status nard_client_notices(const struct nard_client *client,
                                struct nard_notice *notices,
                                size_t capacity,
                                size_t *needed,
                                struct nard_error *error);

/// Fails with what the host was caught at, if anything.
nard_status nard_client_fault(const struct nard_client *client, struct nard_error *error);

/// Asks for an action, such as "roll", "play 24/13", "resign 1" or "abandon". It happens when the host says so.
nard_status nard_client_act(struct nard_client *client,
                            const char *action,
                            struct nard_error *error);

/// As nard_game_step. The man moves at once here, and everyone else sees it too.
nard_status nard_client_step(struct nard_client *client,
                             int32_t origin,
                             int32_t die,
                             struct nard_step *step,
                             struct nard_error *error);

/// As nard_game_move_man, for everyone to see.
nard_status nard_client_move_man(struct nard_client *client,
                                 int32_t origin,
                                 int32_t target,
                                 struct nard_route *route,
                                 struct nard_error *error);

/// As nard_game_undo, for everyone to see.
nard_status nard_client_undo(struct nard_client *client, struct nard_step *step, struct nard_error *error);

/// Asks to end the turn with the steps made.
nard_status nard_client_end_turn(struct nard_client *client,
                                 struct nard_play *play,
                                 struct nard_error *error);

/// The time that `side` has left; zeros if there is no clock. `now_ms` is on nard_client_receive's clock.
nard_status nard_client_time_left(const struct nard_client *client,
                                  int32_t side,
                                  uint64_t now_ms,
                                  struct nard_clock *left,
                                  struct nard_error *error);

/// A copy of the game in hand with the steps made so far, or of the last one once play is over.
nard_status nard_client_game(const struct nard_client *client,
                             struct nard_game **game,
                             struct nard_error *error);

/// A copy of the match: its rotation, the score, and the finished games, whose dice have all been checked.
nard_status nard_client_series(const struct nard_client *client,
                               struct nard_match **series,
                               struct nard_error *error);

/// The whole client as JSON. It holds the key, so the host must not see it.
nard_status nard_client_save(const struct nard_client *client,
                             char *buffer,
                             size_t capacity,
                             size_t *needed,
                             struct nard_error *error);

/// Opens a save of `length` bytes. nard_client_connect then brings it up to date.
nard_status nard_client_load(const char *save,
                             size_t length,
                             struct nard_client **client,
                             struct nard_error *error);

/// Reads a GNU Backgammon Position ID under the rules of a hit game. White is to move, unless a Match ID follows.
nard_status nard_position_from_gnubg_id(const char *id,
                                        const struct nard_rules *rules,
                                        struct nard_position *position,
                                        struct nard_error *error);

/// The GNU Backgammon Position ID, which only the hit games have. It does not say which colour is to move.
nard_status nard_position_gnubg_id(const struct nard_position *position,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *needed,
                                   struct nard_error *error);

/// An SVG picture from White's side. nard_situation_svg adds dice, arrows and names.
nard_status nard_position_svg(const struct nard_position *position,
                              char *buffer,
                              size_t capacity,
                              size_t *needed,
                              struct nard_error *error);

/// An SVG picture from White's side of the board as it looks now, with the dice and the cube.
nard_status nard_game_svg(const struct nard_game *game,
                          char *buffer,
                          size_t capacity,
                          size_t *needed,
                          struct nard_error *error);

/// The game as it stands, with the position as the turn began.
nard_status nard_game_situation(const struct nard_game *game,
                                struct nard_situation **situation,
                                struct nard_error *error);

/// The position before its roll, for money, with the cube in the middle. If `rules` is NULL they are its own.
nard_status nard_situation_new(const struct nard_position *position,
                               const struct nard_rules *rules,
                               struct nard_situation **situation,
                               struct nard_error *error);

/// Reads our own position text, an XGID, or a GNU Backgammon Position ID with or without ":" and a Match ID.
///
/// If `rules` is NULL, our text is of Long Nardy and an identifier is of backgammon.
nard_status nard_situation_parse(const char *text,
                                 const struct nard_rules *rules,
                                 struct nard_situation **situation,
                                 struct nard_error *error);

/// Copies a situation.
nard_status nard_situation_clone(const struct nard_situation *situation,
                                 struct nard_situation **copy,
                                 struct nard_error *error);

/// Releases a situation.
void nard_situation_free(struct nard_situation *situation);

/// The rules, of which identifiers hold `jacoby`, and an XGID also `beavers` and `max-cube`.
nard_status nard_situation_rules(const struct nard_situation *situation,
                                 struct nard_rules **rules,
                                 struct nard_error *error);

/// The men, and the side whose turn it is.
nard_status nard_situation_position(const struct nard_situation *situation,
                                    struct nard_position *position,
                                    struct nard_error *error);

/// The dice, the cube, the score and any offer.
nard_status nard_situation_inspect(const struct nard_situation *situation,
                                   struct nard_situation_info *info,
                                   struct nard_error *error);

/// Replaces all that nard_situation_inspect gives.
nard_status nard_situation_update(struct nard_situation *situation,
                                  const struct nard_situation_info *info,
                                  struct nard_error *error);

/// The GNU Backgammon Position ID and Match ID, joined by a colon.
nard_status nard_situation_gnubg_id(const struct nard_situation *situation,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *needed,
                                    struct nard_error *error);

/// The GNU Backgammon Match ID: the cube, the turn, the dice and the score.
nard_status nard_situation_match_id(const struct nard_situation *situation,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *needed,
                                    struct nard_error *error);

/// The XGID, with "XGID=" before it. It has no place for a resignation.
nard_status nard_situation_xgid(const struct nard_situation *situation,
                                char *buffer,
                                size_t capacity,
                                size_t *needed,
                                struct nard_error *error);

/// An SVG picture. `options` may be NULL.
nard_status nard_situation_svg(const struct nard_situation *situation,
                               const struct nard_svg_options *options,
                               char *buffer,
                               size_t capacity,
                               size_t *needed,
                               struct nard_error *error);

/// Reads the `length` bytes of a match file. Faults in its games become problems; only what is no match file fails.
///
/// A byte-order mark decides the encoding, then `encoding` (such as "windows-1251", or NULL), then UTF-8.
nard_status nard_record_read(const uint8_t *data,
                             size_t length,
                             const char *encoding,
                             struct nard_record **record,
                             struct nard_error *error);

/// The record of a match, with the game in progress. `in_progress` is as in nard_match_save.
nard_status nard_record_from_match(const struct nard_match *series,
                                   const struct nard_game *in_progress,
                                   struct nard_record **record,
                                   struct nard_error *error);

/// The record of one game, finished or not, at the score that it began at.
nard_status nard_record_from_game(const struct nard_game *game,
                                  struct nard_record **record,
                                  struct nard_error *error);

/// Copies a record.
nard_status nard_record_clone(const struct nard_record *record,
                              struct nard_record **copy,
                              struct nard_error *error);

/// Releases a record.
void nard_record_free(struct nard_record *record);

/// The text of a match file, which reads back as the same match. One too long to be read is refused.
nard_status nard_record_to_mat(const struct nard_record *record,
                               char *buffer,
                               size_t capacity,
                               size_t *needed,
                               struct nard_error *error);

/// The match, to play on or to save. Refused unless every game was played out as a nard_game allows.
nard_status nard_record_to_match(const struct nard_record *record,
                                 struct nard_match **series,
                                 struct nard_error *error);

/// The score, and the numbers of games, problems and tags.
nard_status nard_record_inspect(const struct nard_record *record,
                                struct nard_record_info *info,
                                struct nard_error *error);

/// The rules of the first game: backgammon, unless a tag says otherwise. Outside a rotation all games have them.
nard_status nard_record_rules(const struct nard_record *record,
                              struct nard_rules **rules,
                              struct nard_error *error);

/// The games that the match plays in turn, as the text that nard_match_from_rotation takes.
nard_status nard_record_rotation(const struct nard_record *record,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *needed,
                                 struct nard_error *error);

/// The name of a player. Any control character in it is spelled out, so it is safe to print.
nard_status nard_record_player(const struct nard_record *record,
                               int32_t side,
                               char *buffer,
                               size_t capacity,
                               size_t *needed,
                               struct nard_error *error);

/// Names a player, in 256 bytes at most.
nard_status nard_record_set_player(struct nard_record *record,
                                   int32_t side,
                                   const char *name,
                                   struct nard_error *error);

/// The name of a tag, counted from 0.
nard_status nard_record_tag_name(const struct nard_record *record,
                                 size_t index,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *needed,
                                 struct nard_error *error);

/// The value of a tag, counted from 0.
nard_status nard_record_tag_value(const struct nard_record *record,
                                  size_t index,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *needed,
                                  struct nard_error *error);

/// The result and the line of each game, in order.
nard_status nard_record_games(const struct nard_record *record,
                              struct nard_recorded_game *games,
                              size_t capacity,
                              size_t *needed,
                              struct nard_error *error);

/// A copy of a game, counted from 0, up to its first fault if it has one.
nard_status nard_record_game(const struct nard_record *record,
                             size_t index,
                             struct nard_game **game,
                             struct nard_error *error);

/// The faults that reading found, in order of line.
nard_status nard_record_problems(const struct nard_record *record,
                                 struct nard_problem *problems,
                                 size_t capacity,
                                 size_t *needed,
                                 struct nard_error *error);

/// What is wrong in a problem, counted from 0, and what was done about it.
nard_status nard_record_problem_message(const struct nard_record *record,
                                        size_t index,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *needed,
                                        struct nard_error *error);

/// Reads the `length` bytes of a net file. One that is damaged is refused with the cause.
nard_status nard_net_from_bytes(const uint8_t *data,
                                size_t length,
                                struct nard_net **net,
                                struct nard_error *error);

/// Copies a net.
nard_status nard_net_clone(const struct nard_net *net, struct nard_net **copy, struct nard_error *error);

/// Releases a net.
void nard_net_free(struct nard_net *net);

/// The rules that the net was trained for.
nard_status nard_net_rules(const struct nard_net *net, struct nard_rules **rules, struct nard_error *error);

/// How many games the net learned from.
nard_status nard_net_games(const struct nard_net *net, uint64_t *games, struct nard_error *error);

/// 1 if this build has the bot, and 0 if not.
int32_t nard_has_bot(void);

/// Reads the name of a level.
nard_status nard_level_parse(const char *text, int32_t *level, struct nard_error *error);

/// Makes a bot. If `net` is NULL it uses the built-in nets; otherwise it refuses any other game than the net's.
nard_status nard_bot_new(const struct nard_bot_options *options,
                         const struct nard_net *net,
                         struct nard_bot **bot,
                         struct nard_error *error);

/// Copies a bot.
nard_status nard_bot_clone(const struct nard_bot *bot, struct nard_bot **copy, struct nard_error *error);

/// Makes a copy of a bot whose strength is `skill`, from 0 (NARD_LEVEL_RANDOM) to 1 (NARD_LEVEL_MASTER).
nard_status nard_bot_with_skill(const struct nard_bot *bot,
                                double skill,
                                struct nard_bot **copy,
                                struct nard_error *error);

/// Makes a copy of a bot that, unless `resigns` is 0, offers to resign once no dice could change the result.
nard_status nard_bot_with_resigning(const struct nard_bot *bot,
                                    int32_t resigns,
                                    struct nard_bot **copy,
                                    struct nard_error *error);

/// A bot's strength: from 0 to 1, or more for NARD_LEVEL_GRANDMASTER. The levels' codes are not in its order.
nard_status nard_bot_skill(const struct nard_bot *bot, double *skill, struct nard_error *error);

/// A bot's NARD_LEVEL_ code. If its skill is between two levels, this is the lower.
nard_status nard_bot_level(const struct nard_bot *bot, int32_t *level, struct nard_error *error);

/// Releases a bot.
void nard_bot_free(struct nard_bot *bot);

/// The bot's play, for money and without the cube.
nard_status nard_bot_choose(const struct nard_bot *bot,
                            const struct nard_position *position,
                            struct nard_dice dice,
                            const struct nard_cancel *cancel,
                            struct nard_play *play,
                            struct nard_error *error);

/// Every legal play, best first, for money. The levels below NARD_LEVEL_ADVANCED make no mistakes here.
nard_status nard_bot_rank(const struct nard_bot *bot,
                          const struct nard_position *position,
                          struct nard_dice dice,
                          const struct nard_cancel *cancel,
                          struct nard_ranked *plays,
                          size_t capacity,
                          size_t *needed,
                          struct nard_error *error);

/// As nard_bot_rank, for the dice that a game is waiting to have played, at its match score and cube.
nard_status nard_bot_hint(const struct nard_bot *bot,
                          const struct nard_game *game,
                          const struct nard_cancel *cancel,
                          struct nard_ranked *plays,
                          size_t capacity,
                          size_t *needed,
                          struct nard_error *error);

/// As nard_bot_hint, for a situation such as an XGID gives.
nard_status nard_bot_rank_at(const struct nard_bot *bot,
                             const struct nard_situation *situation,
                             const struct nard_cancel *cancel,
                             struct nard_ranked *plays,
                             size_t capacity,
                             size_t *needed,
                             struct nard_error *error);

/// The chances of the side to move before it rolls. Those of a finished position are exact.
nard_status nard_bot_evaluate(const struct nard_bot *bot,
                              const struct nard_position *position,
                              const struct nard_cancel *cancel,
                              struct nard_chances *chances,
                              struct nard_error *error);

/// Whether the side on roll should double, and how the other should answer. It fails unless that side may double
/// now or has just done so.
nard_status nard_bot_cube_advice(const struct nard_bot *bot,
                                 const struct nard_game *game,
                                 const struct nard_cancel *cancel,
                                 struct nard_cube_advice *advice,
                                 struct nard_error *error);

/// As nard_bot_cube_advice, for a situation such as an XGID gives.
nard_status nard_bot_cube_advice_at(const struct nard_bot *bot,
                                    const struct nard_situation *situation,
                                    const struct nard_cancel *cancel,
                                    struct nard_cube_advice *advice,
                                    struct nard_error *error);

/// White's chance of winning a match from `score`, between equal players.
nard_status nard_bot_match_equity(const struct nard_bot *bot,
                                  const struct nard_rules *rules,
                                  const struct nard_score *score,
                                  float *equity,
                                  struct nard_error *error);

/// What the bot would do for the side to act, the cube included, for nard_game_apply. It only reads the game.
nard_status nard_bot_decide(const struct nard_bot *bot,
                            const struct nard_game *game,
                            const struct nard_cancel *cancel,
                            struct nard_action *action,
                            struct nard_error *error);

/// Does the one action that nard_bot_decide gives. nard_game_events says what happened.
nard_status nard_bot_act(const struct nard_bot *bot,
                         struct nard_game *game,
                         const struct nard_cancel *cancel,
                         struct nard_error *error);

/// Copies a value.
nard_status nard_json_clone(const struct nard_json *json, struct nard_json **copy, struct nard_error *error);

/// Releases a value.
void nard_json_free(struct nard_json *json);

/// The text at `path`. A null gives an empty text, and anything else gives its JSON.
nard_status nard_json_text(const struct nard_json *json,
                           const char *path,
                           char *buffer,
                           size_t capacity,
                           size_t *needed,
                           struct nard_error *error);

/// The number at `path`. True gives 1, and false gives 0.
nard_status nard_json_number(const struct nard_json *json,
                             const char *path,
                             double *number,
                             struct nard_error *error);

/// How many items the list at `path` has. A null or false has none, and any other value counts as one.
nard_status nard_json_count(const struct nard_json *json,
                            const char *path,
                            size_t *count,
                            struct nard_error *error);

/// Begins a session from a JSON object, such as {"rules": "tavli", "black": "casual"}.
nard_status nard_session_new(const char *setup,
                             size_t length,
                             struct nard_session **session,
                             struct nard_error *error);

/// Opens the save of a session as it was, or that of a game, a match or a client.
nard_status nard_session_load(const char *save,
                              size_t length,
                              struct nard_session **session,
                              struct nard_error *error);

/// Copies a session. The copy rolls the same dice.
nard_status nard_session_clone(const struct nard_session *session,
                               struct nard_session **copy,
                               struct nard_error *error);

/// Releases a session.
void nard_session_free(struct nard_session *session);

/// The whole session as JSON, with the secret of its dice. nard_match_load opens it too.
nard_status nard_session_save(const struct nard_session *session,
                              char *buffer,
                              size_t capacity,
                              size_t *needed,
                              struct nard_error *error);

/// Makes the session speak in a copy of `words`. It speaks English until then.
nard_status nard_session_set_words(struct nard_session *session,
                                   const struct nard_words *words,
                                   struct nard_error *error);

/// A copy of the words in which the session speaks, which know the players' names.
nard_status nard_session_words(const struct nard_session *session,
                               struct nard_words **words,
                               struct nard_error *error);

/// Obeys a command, such as "tap 13" or "press done", and gives the list of events.
nard_status nard_session_send(struct nard_session *session,
                              const char *command,
                              size_t length,
                              struct nard_json **events,
                              struct nard_error *error);

/// Answers for the built-in bots and skips the pauses, until something else is wanted or `cancel` is cancelled.
nard_status nard_session_settle(struct nard_session *session,
                                const struct nard_cancel *cancel,
                                struct nard_json **events,
                                struct nard_error *error);

/// What to draw now. "/wanted/type" says what the session is waiting for.
nard_status nard_session_view(const struct nard_session *session,
                              struct nard_json **view,
                              struct nard_error *error);

/// Where the points lie in the box that the command "resize" gave.
nard_status nard_session_layout(const struct nard_session *session,
                                struct nard_json **layout,
                                struct nard_error *error);

/// What the session asks of a bot now, for nard_bot_respond; empty if nothing.
nard_status nard_session_question(const struct nard_session *session,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *needed,
                                  struct nard_error *error);

/// A copy of the game on the board.
nard_status nard_session_game(const struct nard_session *session,
                              struct nard_game **game,
                              struct nard_error *error);

/// A copy of the match with its game in progress, or NULL for a single game or a replay.
nard_status nard_session_match(const struct nard_session *session,
                               struct nard_match **series,
                               struct nard_error *error);

/// Answers a session's question, on any thread. The whole of `answer`, as text, is the command for nard_session_send.
/// If `bot` is NULL, the built-in bot that the question names answers it.
nard_status nard_bot_respond(const struct nard_bot *bot,
                             const char *question,
                             size_t length,
                             const struct nard_cancel *cancel,
                             struct nard_json **answer,
                             struct nard_error *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* NARD_H */
