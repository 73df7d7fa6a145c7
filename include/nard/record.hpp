// Match files.
#ifndef NARD_RECORD_HPP
#define NARD_RECORD_HPP

#include "match.hpp"

namespace nard {

/// One game of a Record.
struct RecordedGame {
    /// The game, up to its first fault if it has one.
    Game game;
    /// The result. Prefer it to the game's own, which has none after a fault or a resignation out of turn.
    std::optional<Outcome> outcome;
    /// The line of the file at which the game begins, from 1; 0 if it came from no file.
    std::size_t line;
    /// Whether every move was read: false if a fault broke the game off.
    bool is_whole;
};

/// A fault in a match file, which did not stop the rest being read.
struct Problem {
    /// The line of the file, from 1.
    std::size_t line;
    /// The rule that was broken, or Reason::BadRecord for a fault of the file itself.
    Reason reason;
    std::string message;
};

/// A match as a .mat file has it: the players, the games, and any problems met in reading it.
class Record : public detail::Handle<nard_record, nard_record_clone, nard_record_free> {
  public:
    explicit Record(nard_record *raw) noexcept : Handle(raw) {}

    /// Reads a file's contents. A byte-order mark decides the encoding, then `encoding`, such as
    /// "windows-1251".
    static Record read(std::string_view file, std::optional<std::string_view> encoding = {}) {
        const std::string label = detail::terminated(encoding.value_or(""));
        return Record(detail::get<nard_record *>(nard_record_read, detail::bytes(file), file.size(),
                                                 encoding ? label.c_str() : nullptr));
    }
    static Record from_match(const Match &match) {
        return Record(detail::get<nard_record *>(nard_record_from_match, match.raw(), nullptr));
    }
    static Record from_match(const Match &match, const Game &in_progress) {
        return Record(
            detail::get<nard_record *>(nard_record_from_match, match.raw(), in_progress.required()));
    }
    static Record from_game(const Game &game) {
        return Record(detail::get<nard_record *>(nard_record_from_game, game.raw()));
    }

    /// The text of a match file, which reads back as the same match. One too long to be read is refused.
    std::string to_mat() const { return detail::text(nard_record_to_mat, raw()); }
    /// The match, to play on or to save. Refused unless every game was played out as a Game allows.
    Match to_match() const { return Match(detail::get<nard_match *>(nard_record_to_match, raw())); }

    /// The rules of the first game. Outside a rotation all games have them.
    Rules rules() const { return Rules(detail::get<nard_rules *>(nard_record_rules, raw())); }
    /// The games that the match plays in turn, as text.
    std::string rotation() const { return detail::text(nard_record_rotation, raw()); }
    /// The points that win the match, or 0 for money play.
    std::uint32_t length() const { return score().length; }
    /// The score after the last game.
    Score score() const { return inspect().score; }
    /// The name of a player, which is safe to print.
    std::string player(Side side) const {
        return detail::text(nard_record_player, raw(), detail::code(side));
    }
    void set_player(Side side, std::string_view name) {
        detail::call(nard_record_set_player, raw(), detail::code(side), detail::terminated(name).c_str());
    }
    /// The file's other tags, such as Site and EventDate, as names and values.
    std::vector<std::pair<std::string, std::string>> tags() const {
        std::vector<std::pair<std::string, std::string>> all;
        for (std::size_t index = 0, count = inspect().tag_count; index < count; ++index) {
            all.emplace_back(detail::text(nard_record_tag_name, raw(), index),
                             detail::text(nard_record_tag_value, raw(), index));
        }
        return all;
    }
    /// Copies of the games, in order.
    std::vector<RecordedGame> games() const {
        std::vector<RecordedGame> all;
        for (const auto &info :
             detail::list<nard_recorded_game, nard_recorded_game>(nard_record_games, raw())) {
            all.push_back({Game(detail::get<nard_game *>(nard_record_game, raw(), all.size())),
                           detail::outcome_or_none(info.outcome), info.line, info.is_whole != 0});
        }
        return all;
    }
    /// The faults that reading found, in order of line.
    std::vector<Problem> problems() const {
        std::vector<Problem> all;
        for (const auto &info : detail::list<nard_problem, nard_problem>(nard_record_problems, raw())) {
            all.push_back({info.line, static_cast<Reason>(info.reason),
                           detail::text(nard_record_problem_message, raw(), all.size())});
        }
        return all;
    }

  private:
    nard_record_info inspect() const { return detail::get<nard_record_info>(nard_record_inspect, raw()); }
};

}  // namespace nard

#endif
