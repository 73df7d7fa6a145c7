// Positions, plays and turns.
#ifndef NARD_POSITION_HPP
#define NARD_POSITION_HPP

#include <cstring>
#include <functional>

#include "rules.hpp"
#include "values.hpp"

namespace nard {

class Play;

/// The men of both sides, the side to move, and the options that decide plays and scores. 64 bytes, and
/// hashable.
class Position {
  public:
    Position(const nard_position &raw) : raw_(raw) {}
    /// Reads a position such as "24:14,13:1/24:15/b".
    Position(std::string_view text, const Rules &rules)
        : raw_(detail::get<nard_position>(nard_position_parse, detail::terminated(text).c_str(),
                                          rules.raw())) {}
    /// Puts two sides on one board. The men not on a point or the bar are off.
    Position(const Rules &rules, const Men &white, const Men &black, Side to_move)
        : raw_(detail::get<nard_position>(nard_position_from_men, rules.raw(), &white, &black,
                                          detail::code(to_move))) {}

    /// Reads a GNU Backgammon Position ID. White is to move, unless a Match ID follows.
    static Position from_gnubg_id(std::string_view id, const Rules &rules = Preset::Backgammon) {
        return detail::get<nard_position>(nard_position_from_gnubg_id, detail::terminated(id).c_str(),
                                          rules.raw());
    }

    Preset preset() const { return static_cast<Preset>(inspect().preset); }
    /// The rules as far as a position knows them: `start`, `opening` and the cube's options are the preset's.
    Rules rules() const { return Rules(detail::get<nard_rules *>(nard_position_rules, raw())); }
    Side to_move() const { return static_cast<Side>(inspect().to_move); }
    Men men(Side side) const { return detail::get<Men>(nard_position_men, raw(), detail::code(side)); }
    std::uint32_t pips(Side side) const { return inspect().pips[side == Side::Black]; }
    /// Whether the sides have passed each other for good.
    bool is_race() const { return detail::get<std::int32_t>(nard_position_is_race, raw()) != 0; }
    /// The result, if the position is won or drawn.
    std::optional<Outcome> outcome() const { return detail::outcome_or_none(inspect().outcome); }
    /// What stands in each of the 24 cells, from cell 1 at index 0.
    std::vector<Cell> cells() const { return detail::list<Cell, nard_cell>(nard_position_cells, raw()); }

    Position with_to_move(Side side) const {
        return detail::get<nard_position>(nard_position_with_to_move, raw(), detail::code(side));
    }
    /// The same men under other rules, if they can stand so.
    Position with_rules(const Rules &rules) const {
        return detail::get<nard_position>(nard_position_with_rules, raw(), rules.raw());
    }

    /// One play for each distinct result of the roll: a pass if nothing can move, none if the game is over.
    inline std::vector<Play> legal_plays(Dice dice) const;
    /// Replaces the contents of `plays` with the legal plays, reusing its memory.
    inline void legal_plays_into(Dice dice, std::vector<Play> &plays) const;
    /// Every step that can begin a legal play.
    std::vector<Step> legal_steps(Dice dice) const {
        return detail::list<Step, nard_step>(nard_position_legal_steps, raw(), dice);
    }
    /// The legal play that `text` means, such as "24/18 13/8".
    inline Play read_play(Dice dice, std::string_view text) const;
    /// The number of ways to play `depth` turns. If it is cancelled, it throws with the status
    /// NARD_CANCELLED.
    std::uint64_t perft(std::uint32_t depth, detail::MaybeCancel cancel = {}) const {
        return detail::get<std::uint64_t>(nard_position_perft, raw(), depth, cancel.raw);
    }

    /// A drawing in ASCII, with the points numbered for `viewer`.
    std::string diagram(Side viewer = Side::White) const {
        return detail::text(nard_position_diagram, raw(), detail::code(viewer));
    }
    /// An SVG picture from White's side. Situation::svg adds dice, arrows and names.
    std::string svg() const { return detail::text(nard_position_svg, raw()); }
    /// The GNU Backgammon Position ID, which only the hit games have.
    std::string gnubg_id() const { return detail::text(nard_position_gnubg_id, raw()); }
    std::string text() const { return detail::text(nard_position_text, raw()); }
    const nard_position *raw() const noexcept { return &raw_; }

    friend bool operator==(const Position &a, const Position &b) {
        return std::memcmp(a.raw(), b.raw(), sizeof(nard_position)) == 0;
    }
    friend bool operator!=(const Position &a, const Position &b) { return !(a == b); }
    friend std::ostream &operator<<(std::ostream &out, const Position &position) {
        return out << position.text();
    }

  private:
    nard_position_info inspect() const {
        return detail::get<nard_position_info>(nard_position_inspect, raw());
    }

    nard_position raw_;
};

/// A legal way to play a roll. Plays that give the same position are equal, whatever their steps.
class Play {
  public:
    Play(const nard_play &raw) : raw_(raw) {}

    /// The position after the play, with the other side to move.
    Position result() const { return raw_.result; }
    /// The steps, in an order in which they can be made; none for a pass.
    std::vector<Step> steps() const { return {raw_.steps, raw_.steps + raw_.step_count}; }
    bool is_pass() const { return raw_.step_count == 0; }
    std::string text() const { return detail::text(nard_play_text, raw()); }
    const nard_play *raw() const noexcept { return &raw_; }

    friend bool operator==(const Play &a, const Play &b) { return a.result() == b.result(); }
    friend bool operator!=(const Play &a, const Play &b) { return !(a == b); }
    friend std::ostream &operator<<(std::ostream &out, const Play &play) { return out << play.text(); }

  private:
    nard_play raw_;
};

inline Position Rules::start() const { return detail::get<nard_position>(nard_rules_start, raw()); }

inline std::vector<Play> Position::legal_plays(Dice dice) const {
    return detail::list<Play, nard_play>(nard_position_legal_plays, raw(), dice);
}

inline void Position::legal_plays_into(Dice dice, std::vector<Play> &plays) const {
    detail::list_into<nard_play>(plays, nard_position_legal_plays, raw(), dice);
}

inline Play Position::read_play(Dice dice, std::string_view text) const {
    return detail::get<nard_play>(nard_position_read_play, raw(), dice, detail::terminated(text).c_str());
}

namespace detail {

inline std::vector<int> dice_left(const nard_turn_info &turn) {
    return {turn.dice_left, turn.dice_left + turn.dice_left_count};
}

inline std::vector<Step> steps_made(const nard_turn_info &turn) {
    return {turn.steps, turn.steps + turn.step_count};
}

}  // namespace detail

/// A roll being played by clicks. It offers every step from which a legal play goes on, and no other.
class Turn : public detail::Handle<nard_turn, nard_turn_clone, nard_turn_free> {
  public:
    Turn(const Position &position, Dice dice)
        : Handle(detail::get<nard_turn *>(nard_turn_new, position.raw(), dice)) {}

    /// The position as the turn began.
    Position position() const { return detail::get<nard_position>(nard_turn_position, raw()); }
    /// The men as they stand now.
    Position board() const { return detail::get<nard_position>(nard_turn_board, raw()); }
    Dice dice() const { return inspect().dice; }
    /// The dice not yet used, playable or not, higher first.
    std::vector<int> dice_left() const { return detail::dice_left(inspect()); }
    /// The steps made so far.
    std::vector<Step> steps() const { return detail::steps_made(inspect()); }
    /// Whether they are a whole play.
    bool is_complete() const { return inspect().is_complete != 0; }

    std::vector<Step> legal_steps() const {
        return detail::list<Step, nard_step>(nard_turn_legal_steps, raw());
    }
    /// Everywhere that the man on `origin` can go from here, fewest steps first.
    std::vector<Route> routes(int origin) const {
        return detail::list<Route, nard_route>(nard_turn_routes, raw(), origin);
    }
    /// Moves the man on `origin` by `die`. A step never ends the turn.
    Step step(int origin, int die) { return detail::get<nard_step>(nard_turn_step, raw(), origin, die); }
    /// Takes the man on `origin` to `target` in the fewest steps.
    Route move_man(int origin, int target) {
        return detail::get<nard_route>(nard_turn_move_man, raw(), origin, target);
    }
    /// What one tap on a man, or on a target, most plausibly means. Nothing moves.
    Route tap_route(int point) const { return detail::get<nard_route>(nard_turn_tap_route, raw(), point); }
    /// The steps that can be made now without giving up any legal play.
    std::vector<Step> forced_steps() const {
        return detail::list<Step, nard_step>(nard_turn_forced_steps, raw());
    }
    /// Whether there are dice to play, and every way to finish the turn leaves the same position.
    bool is_forced() const { return detail::get<std::int32_t>(nard_turn_is_forced, raw()) != 0; }
    /// Good steps to finish the turn, if the sides have passed each other for good; otherwise none.
    std::vector<Step> race_steps() const {
        return detail::list<Step, nard_step>(nard_turn_race_steps, raw());
    }
    /// Takes back the last step, and returns it.
    Step undo() { return detail::get<nard_step>(nard_turn_undo, raw()); }
    /// The play that the steps make, if they are complete.
    Play finish() const { return detail::get<nard_play>(nard_turn_finish, raw()); }

  private:
    nard_turn_info inspect() const { return detail::get<nard_turn_info>(nard_turn_inspect, raw()); }
};

}  // namespace nard

template <>
struct std::hash<nard::Position> {
    std::size_t operator()(const nard::Position &position) const noexcept {
        return std::hash<std::string_view>()(
            {reinterpret_cast<const char *>(position.raw()), sizeof(nard_position)});
    }
};

#endif
