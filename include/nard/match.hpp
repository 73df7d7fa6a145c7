// A match.
#ifndef NARD_MATCH_HPP
#define NARD_MATCH_HPP

#include "game.hpp"

namespace nard {

/// A series of games to a number of points, or for money. It hands out each game and takes it back finished.
class Match : public detail::Handle<nard_match, nard_match_clone, nard_match_free> {
  public:
    explicit Match(nard_match *raw) noexcept : Handle(raw) {}
    /// A match to `length` points, or for money, with no end, if that is 0.
    Match(const Rules &rules, std::uint32_t length, const DiceSource &dice = DiceSource::random())
        : Handle(detail::get<nard_match *>(nard_match_new, rules.raw(), length, dice.raw())) {}
    /// From the text of one game's rules, or of games played in turn: "tavli", or rules joined by "+".
    Match(const char *rotation, std::uint32_t length, const DiceSource &dice = DiceSource::random())
        : Handle(detail::get<nard_match *>(nard_match_from_rotation, rotation, length, dice.raw())) {}
    Match(std::string_view rotation, std::uint32_t length, const DiceSource &dice = DiceSource::random())
        : Match(detail::terminated(rotation).c_str(), length, dice) {}
    Match(const std::string &rotation, std::uint32_t length, const DiceSource &dice = DiceSource::random())
        : Match(std::string_view(rotation), length, dice) {}

    /// Opens a save. next_game() then gives the game in progress.
    static Match load(std::string_view save) {
        return Match(detail::get<nard_match *>(nard_match_load, save.data(), save.size()));
    }
    /// The whole match as JSON, with the game that next_game() handed out, as it stands now.
    std::string save() const { return detail::text(nard_match_save, raw(), nullptr); }
    /// The same, if play went on in a copy of that game.
    std::string save(const Game &in_progress) const {
        return detail::text(nard_match_save, raw(), in_progress.required());
    }

    /// The rules of the game to play now, or of the last one once the match is over.
    Rules rules() const { return Rules(detail::get<nard_rules *>(nard_match_rules, raw())); }
    /// The games that the match plays in turn, as text.
    std::string rotation() const { return detail::text(nard_match_rotation, raw()); }
    /// The length, the points so far, and whether the next game is the Crawford game.
    Score score() const { return inspect().score; }
    std::optional<Side> winner() const { return detail::side_or_none(inspect().winner); }
    /// Copies of the finished games.
    std::vector<Game> games() const {
        std::vector<Game> all;
        for (std::size_t index = 0, count = inspect().game_count; index < count; ++index) {
            all.emplace_back(Game(detail::get<nard_game *>(nard_match_game, raw(), index)));
        }
        return all;
    }

    /// The game to play now, as it stands. The match sees what is played in it, but not in a copy of it.
    Game next_game() const { return Game(detail::get<nard_game *>(nard_match_next_game, raw())); }
    /// Checks that `game` is the one handed out and is over, and scores it.
    void record(const Game &game) { detail::call(nard_match_record, raw(), game.raw()); }
    /// Gives up the match for `side`: abandons the game in progress, and records it.
    void abandon(Side side) { detail::call(nard_match_abandon, raw(), detail::code(side), nullptr); }
    /// The same, if play went on in a copy of that game.
    void abandon(Side side, const Game &in_progress) {
        detail::call(nard_match_abandon, raw(), detail::code(side), in_progress.required());
    }
    /// A copy that is safe to send to a client: it holds no secret of any game.
    Match view() const { return Match(detail::get<nard_match *>(nard_match_view, raw())); }
    /// A copy with other dice to come.
    Match branch(const DiceSource &dice = DiceSource::random()) const {
        return Match(detail::get<nard_match *>(nard_match_branch, raw(), nullptr, dice.raw()));
    }
    /// A copy with other dice to come, whose next game is a branch of `in_progress`.
    Match branch(const Game &in_progress, const DiceSource &dice = DiceSource::random()) const {
        return Match(detail::get<nard_match *>(nard_match_branch, raw(), in_progress.required(), dice.raw()));
    }

  private:
    nard_match_info inspect() const { return detail::get<nard_match_info>(nard_match_inspect, raw()); }
};

}  // namespace nard

#endif
