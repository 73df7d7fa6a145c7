// The opponent. In a libnard built without it, these calls throw with Reason::Unsupported.
#ifndef NARD_BOT_HPP
#define NARD_BOT_HPP

#include <algorithm>
#include <chrono>

#include "game.hpp"
#include "situation.hpp"

namespace nard {

/// Whether this libnard was built with the bot.
inline bool has_bot() { return nard_has_bot() != 0; }

/// The level of this name.
inline Level parse_level(std::string_view text) {
    return static_cast<Level>(detail::get<std::int32_t>(nard_level_parse, detail::terminated(text).c_str()));
}

/// One side's chances of each ending, and its equity.
using Chances = nard_chances;

/// Whether to double, take and beaver, with the equities.
using CubeAdvice = nard_cube_advice;

/// A play, and what it is worth to the side that makes it.
struct Ranked {
    Play play;
    /// The points to expect, without the cube. In a match, winning the cube's value is 1 and losing it is -1.
    float equity;
    /// The chance of winning the game.
    float win;
    Chances chances;
    /// How many rolls ahead the search looked for this play.
    std::uint32_t plies;
    /// The points to expect with the cube's later use counted in. Plays are ranked by this.
    float cubeful;
    /// How much less `cubeful` is than the best play's, with both searched to this play's depth.
    float loss;

    Ranked(const nard_ranked &raw)
        : play(raw.play),
          equity(raw.equity),
          win(raw.win),
          chances(raw.chances),
          plies(raw.plies),
          cubeful(raw.cubeful),
          loss(raw.loss) {}
};

/// The trained weights that judge the positions of one game.
class Net : public detail::Handle<nard_net, nard_net_clone, nard_net_free> {
  public:
    /// Reads the contents of a net file.
    static Net from_bytes(std::string_view file) {
        return Net(detail::get<nard_net *>(nard_net_from_bytes, detail::bytes(file), file.size()));
    }

    /// The rules that the net was trained for.
    Rules rules() const { return Rules(detail::get<nard_rules *>(nard_net_rules, raw())); }
    /// How many games it learned from.
    std::uint64_t games() const { return detail::get<std::uint64_t>(nard_net_games, raw()); }

  private:
    explicit Net(nard_net *raw) noexcept : Handle(raw) {}
};

/// The settings of a bot, beyond its level and seed.
struct BotOptions {
    /// The most evaluations for one decision. Every legal play gets at least one.
    std::optional<std::uint64_t> budget;
    /// The most time for one decision.
    std::optional<std::chrono::microseconds> deadline;
    /// In place of the built-in nets. The bot then refuses any other game.
    std::optional<Net> net;
};

/// An opponent for every game. It remembers nothing, so threads may share it.
///
/// Each search takes an optional Cancel. Cut short by that or by a deadline, it gives its best answer so far.
class Bot : public detail::Handle<nard_bot, nard_bot_clone, nard_bot_free> {
  public:
    /// The seed decides the mistakes of the levels below Level::Advanced.
    explicit Bot(Level level, std::uint64_t seed = 0, const BotOptions &options = {})
        : Handle(make(level, seed, options)) {}

    /// A copy whose strength is `skill`, from 0 (Level::Random) to 1 (Level::Master).
    Bot with_skill(double skill) const {
        return Bot(detail::get<nard_bot *>(nard_bot_with_skill, raw(), skill));
    }
    /// A copy that offers to resign once no dice could change the result.
    Bot with_resigning(bool resigns = true) const {
        return Bot(detail::get<nard_bot *>(nard_bot_with_resigning, raw(), std::int32_t{resigns}));
    }
    /// Its strength, from 0 to 1.
    double skill() const { return detail::get<double>(nard_bot_skill, raw()); }
    /// Its level. If its skill is between two levels, this is the lower.
    Level level() const { return static_cast<Level>(detail::get<std::int32_t>(nard_bot_level, raw())); }

    /// The bot's play, for money and without the cube.
    Play choose(const Position &position, Dice dice, detail::MaybeCancel cancel = {}) const {
        return detail::get<nard_play>(nard_bot_choose, raw(), position.raw(), dice, cancel.raw);
    }
    /// Every legal play, best first, for money.
    std::vector<Ranked> rank(const Position &position, Dice dice, detail::MaybeCancel cancel = {}) const {
        return detail::list<Ranked, nard_ranked>(nard_bot_rank, raw(), position.raw(), dice, cancel.raw);
    }
    /// As rank(), for the dice that a game is waiting to have played, at its match score and cube.
    std::vector<Ranked> hint(const Game &game, detail::MaybeCancel cancel = {}) const {
        return detail::list<Ranked, nard_ranked>(nard_bot_hint, raw(), game.raw(), cancel.raw);
    }
    /// As hint(), for a situation such as an XGID gives.
    std::vector<Ranked> rank_at(const Situation &situation, detail::MaybeCancel cancel = {}) const {
        return detail::list<Ranked, nard_ranked>(nard_bot_rank_at, raw(), situation.handle().raw(),
                                                 cancel.raw);
    }
    /// The chances of the side to move before it rolls.
    Chances evaluate(const Position &position, detail::MaybeCancel cancel = {}) const {
        return detail::get<Chances>(nard_bot_evaluate, raw(), position.raw(), cancel.raw);
    }
    /// Whether the side on roll should double, and how the other should answer.
    CubeAdvice cube_advice(const Game &game, detail::MaybeCancel cancel = {}) const {
        return detail::get<CubeAdvice>(nard_bot_cube_advice, raw(), game.raw(), cancel.raw);
    }
    /// As cube_advice(), for a situation such as an XGID gives.
    CubeAdvice cube_advice_at(const Situation &situation, detail::MaybeCancel cancel = {}) const {
        return detail::get<CubeAdvice>(nard_bot_cube_advice_at, raw(), situation.handle().raw(), cancel.raw);
    }
    /// White's chance of winning a match from `score`, between equal players.
    float match_equity(const Rules &rules, const Score &score) const {
        return detail::get<float>(nard_bot_match_equity, raw(), rules.raw(), &score);
    }
    /// What the bot would do for the side to act, the cube included.
    Action decide(const Game &game, detail::MaybeCancel cancel = {}) const {
        return detail::get<nard_action>(nard_bot_decide, raw(), game.raw(), cancel.raw);
    }
    /// Does the one action that decide() gives, and says what happened.
    std::vector<Event> act(Game &game, detail::MaybeCancel cancel = {}) const {
        detail::call(nard_bot_act, raw(), game.raw(), cancel.raw);
        return detail::list<Event, nard_event>(nard_game_events, game.raw());
    }

  private:
    explicit Bot(nard_bot *raw) noexcept : Handle(raw) {}

    static nard_bot *make(Level level, std::uint64_t seed, const BotOptions &options) {
        nard_bot_options raw{sizeof raw, detail::code(level), seed, 0, 0};
        // To C, 0 means that there is no such setting.
        if (options.budget) raw.budget = std::max<std::uint64_t>(*options.budget, 1);
        if (options.deadline) {
            raw.deadline_microseconds =
                static_cast<std::uint64_t>(std::max<std::int64_t>(options.deadline->count(), 1));
        }
        return detail::get<nard_bot *>(nard_bot_new, &raw, options.net ? options.net->required() : nullptr);
    }
};

}  // namespace nard

#endif
