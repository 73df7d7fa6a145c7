// A game, with its actions and events.
#ifndef NARD_GAME_HPP
#define NARD_GAME_HPP

#include "dice_source.hpp"
#include "situation.hpp"

namespace nard {

/// Something that a side does.
class Action {
  public:
    Action(const nard_action &raw) : raw_(raw) {}
    /// Reads an action, such as "roll", "play 24/13" or "resign 2".
    explicit Action(std::string_view text)
        : raw_(detail::get<nard_action>(nard_action_parse, detail::terminated(text).c_str())) {}

    ActionKind kind() const { return static_cast<ActionKind>(raw_.kind); }
    /// The dice of an opening throw or a roll, if it names them.
    std::optional<Dice> dice() const { return detail::dice_or_none(raw_.dice); }
    /// The points of a resignation.
    std::uint32_t points() const { return raw_.points; }
    std::string text() const { return raw_.text; }

    friend bool operator==(const Action &a, const Action &b) { return a.text() == b.text(); }
    friend bool operator!=(const Action &a, const Action &b) { return !(a == b); }
    friend std::ostream &operator<<(std::ostream &out, const Action &action) { return out << action.text(); }

  private:
    nard_action raw_;
};

/// One line of a game's history, written as "white roll 65".
struct Entry {
    Side side;
    Action action;

    Entry(const nard_entry &raw) : side(static_cast<Side>(raw.side)), action(raw.action) {}
    explicit Entry(std::string_view text)
        : Entry(detail::get<nard_entry>(nard_entry_parse, detail::terminated(text).c_str())) {}

    std::string text() const { return std::string(name(side)) + ' ' + action.text(); }

    friend std::ostream &operator<<(std::ostream &out, const Entry &entry) { return out << entry.text(); }
};

/// Something that an action brought about. Its kind says which of `step`, `action` and `outcome` it has.
struct Event {
    EventKind kind;
    /// Who stepped or acted.
    std::optional<Side> side;
    std::optional<Step> step;
    std::optional<Action> action;
    std::optional<Outcome> outcome;
    /// Such as "white step 24/18". That of EventKind::Acted is the Entry that a host sends to its clients.
    std::string text;

    Event(const nard_event &raw)
        : kind(static_cast<EventKind>(raw.kind)),
          side(detail::side_or_none(raw.side)),
          outcome(detail::outcome_or_none(raw.outcome)),
          text(raw.text) {
        if (kind == EventKind::Stepped) step = raw.step;
        if (kind == EventKind::Acted) action = raw.action;
    }
};

/// A game with its dice, cube and history.
class Game : public detail::Handle<nard_game, nard_game_clone, nard_game_free> {
  public:
    explicit Game(nard_game *raw) noexcept : Handle(raw) {}
    /// A game for money, before its opening throw.
    explicit Game(const Rules &rules, const DiceSource &dice = DiceSource::random())
        : Handle(detail::get<nard_game *>(nard_game_new, rules.raw(), dice.raw())) {}
    /// A game that starts from a set-up, with no opening throw: the position's side to move rolls.
    Game(const Rules &rules, const Position &position, const DiceSource &dice = DiceSource::random())
        : Handle(detail::get<nard_game *>(nard_game_from_position, rules.raw(), position.raw(), dice.raw())) {
    }

    /// Opens a save, and refuses one that was cut off or altered.
    static Game load(std::string_view save) {
        return Game(detail::get<nard_game *>(nard_game_load, save.data(), save.size()));
    }
    /// The whole game as JSON, mid-turn too. It holds the secret of the dice: send a client the save of a
    /// view().
    std::string save() const { return detail::text(nard_game_save, raw()); }

    Rules rules() const { return Rules(detail::get<nard_rules *>(nard_game_rules, raw())); }
    /// The position that the game was set up from, if it was.
    std::optional<Position> setup() const {
        if (!inspect().has_setup) return std::nullopt;
        return detail::get<nard_position>(nard_game_setup, raw());
    }
    /// The position as the turn began.
    Position position() const { return detail::get<nard_position>(nard_game_position, raw()); }
    /// The men as they stand now, after any steps of this turn.
    Position board() const { return detail::get<nard_position>(nard_game_board, raw()); }
    Phase phase() const { return static_cast<Phase>(inspect().phase); }
    /// White for the opening throw, and nobody once the game is over.
    std::optional<Side> to_act() const { return detail::side_or_none(inspect().to_act); }
    std::optional<Dice> dice() const { return detail::dice_or_none(inspect().turn.dice); }
    /// The dice not yet used, playable or not, higher first.
    std::vector<int> dice_left() const { return detail::dice_left(inspect().turn); }
    /// The steps made so far in this turn.
    std::vector<Step> steps() const { return detail::steps_made(inspect().turn); }
    Cube cube() const { return detail::cube_of(inspect().cube); }
    /// The score of the match as this game began.
    Score score() const { return inspect().score; }
    /// The result, with the cube counted in, once the game is over.
    std::optional<Outcome> outcome() const { return detail::outcome_or_none(inspect().outcome); }

    /// The game as it stands, for an identifier or a picture.
    Situation situation() const {
        return Situation::from_handle(detail::get<nard_situation *>(nard_game_situation, raw()));
    }
    /// An SVG picture from White's side of the board as it looks now, with the dice and the cube.
    std::string svg() const { return detail::text(nard_game_svg, raw()); }

    /// Rolls, making the opening throw first if it is due, and returns the dice to play.
    Dice roll() { return detail::get<nard_dice>(nard_game_roll, raw()); }
    /// Rolls the caller's own dice.
    void roll_with(Dice dice) { detail::call(nard_game_roll_with, raw(), dice); }
    /// Makes the opening throw, again after each tie, and returns White's die and Black's.
    Dice throw_opening() { return detail::get<nard_dice>(nard_game_throw_opening, raw()); }
    /// Makes the opening throw with the caller's own dice. After a tie it is still due.
    void throw_opening_with(Dice dice) { detail::call(nard_game_throw_opening_with, raw(), dice); }

    /// Every legal play of the dice, from the start of the turn.
    std::vector<Play> legal_plays() const {
        return detail::list<Play, nard_play>(nard_game_legal_plays, raw());
    }
    /// Makes a whole play, in place of any steps made so far, and ends the turn.
    void play(const Play &play) { detail::call(nard_game_play, raw(), play.raw()); }
    /// Makes the play that `text` means, such as "24/18 13/8" or "pass".
    Play play(std::string_view text) {
        return detail::get<nard_play>(nard_game_play_text, raw(), detail::terminated(text).c_str());
    }

    /// The steps that can be made now; none outside the move phase.
    std::vector<Step> legal_steps() const {
        return detail::list<Step, nard_step>(nard_game_legal_steps, raw());
    }
    /// Everywhere that the man on `origin` can go now, fewest steps first.
    std::vector<Route> routes(int origin) const {
        return detail::list<Route, nard_route>(nard_game_routes, raw(), origin);
    }
    /// Moves the man on `origin` by `die`. A step never ends the turn.
    Step step(int origin, int die) { return detail::get<nard_step>(nard_game_step, raw(), origin, die); }
    /// Takes the man on `origin` to `target` in the fewest steps.
    Route move_man(int origin, int target) {
        return detail::get<nard_route>(nard_game_move_man, raw(), origin, target);
    }
    /// What one tap on a man, or on a target, most plausibly means. Nothing moves.
    Route tap_route(int point) const { return detail::get<nard_route>(nard_game_tap_route, raw(), point); }
    /// The steps that can be made now without giving up any legal play.
    std::vector<Step> forced_steps() const {
        return detail::list<Step, nard_step>(nard_game_forced_steps, raw());
    }
    /// Whether there are dice to play, and every way to finish the turn leaves the same position.
    bool is_forced() const { return detail::get<std::int32_t>(nard_game_is_forced, raw()) != 0; }
    /// Good steps to finish the turn, if the sides have passed each other for good; otherwise none.
    std::vector<Step> race_steps() const {
        return detail::list<Step, nard_step>(nard_game_race_steps, raw());
    }
    /// Takes back the last step of this turn, and returns it.
    Step undo() { return detail::get<nard_step>(nard_game_undo, raw()); }
    bool can_end_turn() const { return inspect().can_end_turn != 0; }
    /// Ends the turn with the steps made, and returns their play.
    Play end_turn() { return detail::get<nard_play>(nard_game_end_turn, raw()); }

    bool can_double() const { return inspect().can_double != 0; }
    /// Whether any win already gives the side on roll the match, so that tournaments forbid it to double.
    bool is_cube_dead() const { return inspect().is_cube_dead != 0; }
    bool can_beaver() const { return inspect().can_beaver != 0; }
    void offer_double() { detail::call(nard_game_offer_double, raw()); }
    void take() { detail::call(nard_game_take, raw()); }
    void drop() { detail::call(nard_game_drop, raw()); }
    void beaver() { detail::call(nard_game_beaver, raw()); }
    /// Offers to resign for `points` times the cube. `side` may be either, and by default is the side to act.
    void resign(int points, std::optional<Side> side = std::nullopt) {
        if (side) return detail::call(nard_game_concede, raw(), detail::code(*side), points);
        detail::call(nard_game_resign, raw(), points);
    }
    /// The points offered, while a resignation waits for its answer.
    std::optional<std::uint32_t> resignation() const {
        const std::uint32_t points = inspect().resignation;
        return points == 0 ? std::nullopt : std::optional(points);
    }
    void accept() { detail::call(nard_game_accept, raw()); }
    void decline() { detail::call(nard_game_decline, raw()); }
    /// Gives up the game for `side`, whoever is to act, for the most that the position can still lose.
    void forfeit(Side side) { detail::call(nard_game_forfeit, raw(), detail::code(side)); }
    /// Leaves for `side`, which loses the match. For money it costs the most that the position could still
    /// lose.
    void abandon(Side side) { detail::call(nard_game_abandon, raw(), detail::code(side)); }
    /// Ends the game because `side` has run out of time. It costs the same as leaving.
    void time_out(Side side) { detail::call(nard_game_time_out, raw(), detail::code(side)); }

    /// Does `action` for `side`, if that side may, and says what happened. This is the call for actions from
    /// a client.
    std::vector<Event> apply(Side side, std::string_view action) {
        detail::call(nard_game_apply, raw(), detail::code(side), detail::terminated(action).c_str());
        return detail::list<Event, nard_event>(nard_game_events, raw());
    }
    std::vector<Event> apply(Side side, const Action &action) { return apply(side, action.text()); }
    std::vector<Entry> history() const { return detail::list<Entry, nard_entry>(nard_game_history, raw()); }
    std::size_t history_length() const { return inspect().history_length; }
    /// The actions after the first `count`.
    std::vector<Entry> history_since(std::size_t count) const {
        return detail::list<Entry, nard_entry>(nard_game_history_since, raw(), count);
    }
    /// A copy with other dice to come. Search on this: a plain copy rolls the very dice that the game will.
    Game branch(const DiceSource &dice = DiceSource::random()) const {
        return Game(detail::get<nard_game *>(nard_game_branch, raw(), dice.raw()));
    }
    /// A copy of the game as it was after its first `count` actions. The same dice follow.
    Game replay(std::size_t count) const {
        return Game(detail::get<nard_game *>(nard_game_replay, raw(), count));
    }
    /// Takes back the last play and everything after it. The same dice follow.
    void take_back() { detail::call(nard_game_take_back, raw()); }

    /// A copy that is safe to send to a client: it tells no future roll.
    Game view() const { return Game(detail::get<nard_game *>(nard_game_view, raw())); }
    /// A hash of the state that both players can see, equal on every platform and in every language.
    std::uint64_t state_hash() const { return detail::get<std::uint64_t>(nard_game_state_hash, raw()); }
    /// What binds the host to its dice, unless they are supplied.
    std::optional<Commitment> commitment() const {
        if (!inspect().has_commitment) return std::nullopt;
        return Commitment{{detail::get<nard_digest>(nard_game_commitment, raw())}};
    }
    /// The secret of the dice, to be revealed once the game is over. A view has none.
    std::optional<Secret> secret() const {
        if (!inspect().has_secret) return std::nullopt;
        return Secret{{detail::get<nard_digest>(nard_game_secret, raw())}};
    }
    /// The bytes that `side` added.
    std::string entropy(Side side) const {
        std::string bytes;
        detail::list_into<std::uint8_t>(bytes, nard_game_entropy, raw(), detail::code(side));
        return bytes;
    }
    /// Mixes bytes of `side`'s choosing into every throw. Each side may do so once, before the first throw.
    void add_entropy(Side side, std::string_view bytes) {
        detail::call(nard_game_add_entropy, raw(), detail::code(side), detail::bytes(bytes), bytes.size());
    }
    /// Throws unless this is the game `earlier`, as it was or played on, with its commitment and entropy.
    void verify_follows(const Game &earlier) const {
        detail::call(nard_game_verify_follows, raw(), earlier.raw());
    }
    /// Throws unless a revealed secret is the one committed to, and gives every throw in the history.
    void verify_dice(const Secret &secret) const { detail::call(nard_game_verify_dice, raw(), &secret.raw); }

  private:
    nard_game_info inspect() const { return detail::get<nard_game_info>(nard_game_inspect, raw()); }
};

}  // namespace nard

#endif
