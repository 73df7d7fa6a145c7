// Dice, steps, outcomes and the other small values.
#ifndef NARD_VALUES_HPP
#define NARD_VALUES_HPP

#include <ostream>

#include "error.hpp"

namespace nard {

/// Two dice, in the order thrown. They are checked where they are used.
struct Dice : nard_dice {
    Dice(int first_die, int second_die) : nard_dice{first_die, second_die} {}
    Dice(nard_dice raw) : nard_dice(raw) {}

    /// Reads "65" or "6-5".
    static Dice parse(std::string_view text) {
        return detail::get<nard_dice>(nard_dice_parse, detail::terminated(text).c_str());
    }

    friend bool operator==(Dice a, Dice b) { return a.first == b.first && a.second == b.second; }
    friend bool operator!=(Dice a, Dice b) { return !(a == b); }
    friend std::ostream &operator<<(std::ostream &out, Dice dice) { return out << dice.first << dice.second; }
};

/// One man moved by one die, in the mover's numbering.
class Step {
  public:
    Step(nard_step raw) : raw_(raw) {}

    /// The point that the man leaves: NARD_BAR when he enters.
    int origin() const { return raw_.origin; }
    int die() const { return raw_.die; }
    /// The point that he lands on: NARD_OFF when he is borne off.
    int target() const { return raw_.target; }
    /// Whether he sends the enemy man on the target to the bar.
    bool hits() const { return (raw_.effects & NARD_STEP_HITS) != 0; }
    /// Whether he pins the enemy man on the target.
    bool pins() const { return (raw_.effects & NARD_STEP_PINS) != 0; }
    /// Whether his leaving frees the enemy man on the origin.
    bool frees() const { return (raw_.effects & NARD_STEP_FREES) != 0; }
    bool bears_off() const { return target() == NARD_OFF; }
    std::string text() const { return detail::text(nard_step_text, &raw_); }

    friend bool operator==(Step a, Step b) {
        return a.origin() == b.origin() && a.die() == b.die() && a.raw_.effects == b.raw_.effects;
    }
    friend bool operator!=(Step a, Step b) { return !(a == b); }
    friend std::ostream &operator<<(std::ostream &out, Step step) { return out << step.text(); }

  private:
    nard_step raw_;
};

/// The steps that take one man to a point.
struct Route {
    int origin;
    int target;
    std::vector<Step> steps;

    Route(const nard_route &raw)
        : origin(raw.origin), target(raw.target), steps(raw.steps, raw.steps + raw.step_count) {}
};

/// The result of a finished game.
struct Outcome {
    /// Empty for a draw.
    std::optional<Side> winner;
    /// What the winner scores. A game's outcome includes the cube; a position knows of none.
    std::uint32_t points;
    Ending ending;
};

/// The doubling cube.
struct Cube {
    std::uint32_t value = 1;
    /// The side that alone may double next; empty while the cube is in the middle.
    std::optional<Side> owner;
};

/// The state of a match between games: `length`, `white`, `black` and `crawford`.
using Score = nard_score;

/// What stands on one of the 24 places of the fixed board.
struct Cell {
    int white;
    int black;
    /// The side whose man is pinned here.
    std::optional<Side> pinned;

    Cell(nard_cell raw) : white(raw.white), black(raw.black), pinned(detail::side_or_none(raw.pinned)) {}
};

/// One side's men, in that side's own numbering: `counts` from NARD_OFF to NARD_BAR, and a mask of `pinned`
/// points.
using Men = nard_men;

namespace detail {

inline std::optional<Dice> dice_or_none(nard_dice dice) {
    return dice.first == 0 ? std::nullopt : std::optional<Dice>(dice);
}

inline std::optional<Outcome> outcome_or_none(nard_outcome outcome) {
    if (!outcome.is_over) return std::nullopt;
    return Outcome{side_or_none(outcome.winner), outcome.points, static_cast<Ending>(outcome.ending)};
}

inline Cube cube_of(nard_cube cube) { return {cube.value, side_or_none(cube.owner)}; }

}  // namespace detail
}  // namespace nard

#endif
