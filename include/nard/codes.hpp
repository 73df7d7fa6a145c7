// The enums. nard.h describes each value, and later releases may add more.
// Made from the Rust enums by scripts/generate.sh: edit those, not this file.
#ifndef NARD_CODES_HPP
#define NARD_CODES_HPP

#include <cstdint>

#include "../nard.h"

namespace nard {

/// One of the two players.
enum class Side : std::int32_t {
    White = NARD_SIDE_WHITE,
    Black = NARD_SIDE_BLACK,
};

/// A game of the family, whose options `Rules` can override.
enum class Preset : std::int32_t {
    LongNardy = NARD_PRESET_LONG_NARDY,
    LongNardySport = NARD_PRESET_LONG_NARDY_SPORT,
    Nard = NARD_PRESET_NARD,
    Nardshir = NARD_PRESET_NARDSHIR,
    TodasTablas = NARD_PRESET_TODAS_TABLAS,
    Backgammon = NARD_PRESET_BACKGAMMON,
    Takhteh = NARD_PRESET_TAKHTEH,
    Tavla = NARD_PRESET_TAVLA,
    Portes = NARD_PRESET_PORTES,
    Plakoto = NARD_PRESET_PLAKOTO,
    Mahbusa = NARD_PRESET_MAHBUSA,
    Fevga = NARD_PRESET_FEVGA,
    Nackgammon = NARD_PRESET_NACKGAMMON,
    Hypergammon = NARD_PRESET_HYPERGAMMON,
};

/// What happens where the two sides meet. It comes with the preset, and is not an option.
enum class Contact : std::int32_t {
    Hit = NARD_CONTACT_HIT,
    Pin = NARD_CONTACT_PIN,
    Block = NARD_CONTACT_BLOCK,
};

/// What a game is waiting for.
enum class Phase : std::int32_t {
    Opening = NARD_PHASE_OPENING,
    Roll = NARD_PHASE_ROLL,
    Move = NARD_PHASE_MOVE,
    DoubleOffered = NARD_PHASE_DOUBLE_OFFERED,
    ResignationOffered = NARD_PHASE_RESIGNATION_OFFERED,
    Over = NARD_PHASE_OVER,
};

/// How a game came to its end.
enum class Ending : std::int32_t {
    BorneOff = NARD_ENDING_BORNE_OFF,
    Draw = NARD_ENDING_DRAW,
    Dropped = NARD_ENDING_DROPPED,
    Resigned = NARD_ENDING_RESIGNED,
    Forfeited = NARD_ENDING_FORFEITED,
    Mother = NARD_ENDING_MOTHER,
    Abandoned = NARD_ENDING_ABANDONED,
    TimedOut = NARD_ENDING_TIMED_OUT,
};

/// The cause of a refusal. Names and codes never change; new ones may be added.
enum class Reason : std::int32_t {
    BadArgument = NARD_REASON_BAD_ARGUMENT,
    TooLong = NARD_REASON_TOO_LONG,
    BadDie = NARD_REASON_BAD_DIE,
    BadRules = NARD_REASON_BAD_RULES,
    BadPosition = NARD_REASON_BAD_POSITION,
    BadPlay = NARD_REASON_BAD_PLAY,
    BadAction = NARD_REASON_BAD_ACTION,
    BadSave = NARD_REASON_BAD_SAVE,
    NewerVersion = NARD_REASON_NEWER_VERSION,
    BadRecord = NARD_REASON_BAD_RECORD,
    BadNet = NARD_REASON_BAD_NET,
    BadMessage = NARD_REASON_BAD_MESSAGE,
    NoMan = NARD_REASON_NO_MAN,
    NoSuchDie = NARD_REASON_NO_SUCH_DIE,
    PointClosed = NARD_REASON_POINT_CLOSED,
    HeadRule = NARD_REASON_HEAD_RULE,
    ForbiddenBlock = NARD_REASON_FORBIDDEN_BLOCK,
    BarFirst = NARD_REASON_BAR_FIRST,
    Pinned = NARD_REASON_PINNED,
    NotAllHome = NARD_REASON_NOT_ALL_HOME,
    NotRearmost = NARD_REASON_NOT_REARMOST,
    MustUseBothDice = NARD_REASON_MUST_USE_BOTH_DICE,
    HigherDie = NARD_REASON_HIGHER_DIE,
    TurnLost = NARD_REASON_TURN_LOST,
    Ambiguous = NARD_REASON_AMBIGUOUS,
    WrongPosition = NARD_REASON_WRONG_POSITION,
    NoCube = NARD_REASON_NO_CUBE,
    FirstTurn = NARD_REASON_FIRST_TURN,
    CubeNotOwned = NARD_REASON_CUBE_NOT_OWNED,
    CubeAtMost = NARD_REASON_CUBE_AT_MOST,
    Crawford = NARD_REASON_CRAWFORD,
    NoBeavers = NARD_REASON_NO_BEAVERS,
    ResignationSize = NARD_REASON_RESIGNATION_SIZE,
    OwnDice = NARD_REASON_OWN_DICE,
    DiceMismatch = NARD_REASON_DICE_MISMATCH,
    WrongGame = NARD_REASON_WRONG_GAME,
    HitAndRun = NARD_REASON_HIT_AND_RUN,
    Waste = NARD_REASON_WASTE,
    Runner = NARD_REASON_RUNNER,
    PinnedAtHome = NARD_REASON_PINNED_AT_HOME,
    StartingQuarter = NARD_REASON_STARTING_QUARTER,
    ShutIn = NARD_REASON_SHUT_IN,
    TooMany = NARD_REASON_TOO_MANY,
    FalseHost = NARD_REASON_FALSE_HOST,
    NotInLesson = NARD_REASON_NOT_IN_LESSON,
    WrongPhase = NARD_REASON_WRONG_PHASE,
    WrongSide = NARD_REASON_WRONG_SIDE,
    GameOver = NARD_REASON_GAME_OVER,
    MatchOver = NARD_REASON_MATCH_OVER,
    NothingToUndo = NARD_REASON_NOTHING_TO_UNDO,
    NoSecret = NARD_REASON_NO_SECRET,
    OutOfDate = NARD_REASON_OUT_OF_DATE,
    Spectator = NARD_REASON_SPECTATOR,
    NoTable = NARD_REASON_NO_TABLE,
    Unauthorized = NARD_REASON_UNAUTHORIZED,
    Unsupported = NARD_REASON_UNSUPPORTED,
    OutOfMemory = NARD_REASON_OUT_OF_MEMORY,
    System = NARD_REASON_SYSTEM,
};

/// What an action does.
enum class ActionKind : std::int32_t {
    Opening = NARD_ACTION_OPENING,
    Roll = NARD_ACTION_ROLL,
    Play = NARD_ACTION_PLAY,
    Double = NARD_ACTION_DOUBLE,
    Take = NARD_ACTION_TAKE,
    Drop = NARD_ACTION_DROP,
    Beaver = NARD_ACTION_BEAVER,
    Resign = NARD_ACTION_RESIGN,
    Accept = NARD_ACTION_ACCEPT,
    Decline = NARD_ACTION_DECLINE,
    Forfeit = NARD_ACTION_FORFEIT,
    Concede = NARD_ACTION_CONCEDE,
    Abandon = NARD_ACTION_ABANDON,
    Timeout = NARD_ACTION_TIMEOUT,
};

/// What an event tells of.
enum class EventKind : std::int32_t {
    Stepped = NARD_EVENT_STEPPED,
    Acted = NARD_EVENT_ACTED,
    Ended = NARD_EVENT_ENDED,
};

/// What a client's notice tells of.
enum class NoticeKind : std::int32_t {
    Synced = NARD_NOTICE_SYNCED,
    Joined = NARD_NOTICE_JOINED,
    Began = NARD_NOTICE_BEGAN,
    Stepped = NARD_NOTICE_STEPPED,
    Undone = NARD_NOTICE_UNDONE,
    Acted = NARD_NOTICE_ACTED,
    Ended = NARD_NOTICE_ENDED,
    Over = NARD_NOTICE_OVER,
    Refused = NARD_NOTICE_REFUSED,
    Warning = NARD_NOTICE_WARNING,
    Came = NARD_NOTICE_CAME,
    Left = NARD_NOTICE_LEFT,
    Missed = NARD_NOTICE_MISSED,
    Bot = NARD_NOTICE_BOT,
    Rematch = NARD_NOTICE_REMATCH,
    Restarted = NARD_NOTICE_RESTARTED,
    Elsewhere = NARD_NOTICE_ELSEWHERE,
    Ahead = NARD_NOTICE_AHEAD,
};

/// Who is to get a host's message.
enum class Recipient : std::int32_t {
    Sender = NARD_RECIPIENT_SENDER,
    Everyone = NARD_RECIPIENT_EVERYONE,
};

/// How well a bot plays.
enum class Level : std::int32_t {
    Random = NARD_LEVEL_RANDOM,
    Beginner = NARD_LEVEL_BEGINNER,
    Intermediate = NARD_LEVEL_INTERMEDIATE,
    Advanced = NARD_LEVEL_ADVANCED,
    Expert = NARD_LEVEL_EXPERT,
    Master = NARD_LEVEL_MASTER,
    Novice = NARD_LEVEL_NOVICE,
    Casual = NARD_LEVEL_CASUAL,
    Grandmaster = NARD_LEVEL_GRANDMASTER,
};

}  // namespace nard

#endif
