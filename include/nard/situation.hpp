// Position identifiers and pictures.
#ifndef NARD_SITUATION_HPP
#define NARD_SITUATION_HPP

#include "position.hpp"

namespace nard {

/// How to draw a Situation.
struct SvgOptions {
    /// The side that sits at the bottom, and whose numbers the points bear.
    Side viewer = Side::White;
    /// A play of the position, to be shown by arrows.
    std::optional<Play> play;
    /// The players' names.
    std::optional<std::string> white, black;
};

/// A position with its dice, cube and score: what an identifier holds and a picture shows.
struct Situation {
    Rules rules;
    Position position;
    /// The roll to be played, once it is thrown.
    std::optional<Dice> dice;
    /// The cube, before any double that is on offer.
    Cube cube;
    /// The score as the game began.
    Score score{};
    /// Whether the side to move has doubled, and waits for the answer.
    bool doubled = false;
    /// The points of a resignation that waits for its answer.
    std::optional<std::uint32_t> resignation;

    /// The position before its roll, for money, with the cube in the middle.
    explicit Situation(const Position &men) : rules(men.rules()), position(men) {}

    /// Reads our own position text as Long Nardy, or an XGID or GNU Backgammon's identifiers as backgammon.
    static Situation parse(std::string_view text) { return read(text, nullptr); }
    static Situation parse(std::string_view text, const Rules &under) { return read(text, under.required()); }
    /// Takes over a handle from the C interface.
    static Situation from_handle(nard_situation *raw) {
        const Handle handle(raw);
        const auto info = detail::get<nard_situation_info>(nard_situation_inspect, raw);
        Situation situation(detail::get<nard_position>(nard_situation_position, raw));
        situation.rules = Rules(detail::get<nard_rules *>(nard_situation_rules, raw));
        situation.dice = detail::dice_or_none(info.dice);
        situation.cube = detail::cube_of(info.cube);
        situation.score = info.score;
        situation.doubled = info.doubled != 0;
        if (info.resignation != 0) situation.resignation = info.resignation;
        return situation;
    }

    /// The GNU Backgammon Position ID and Match ID, joined by a colon.
    std::string gnubg_id() const { return detail::text(nard_situation_gnubg_id, handle().raw()); }
    /// The GNU Backgammon Match ID.
    std::string match_id() const { return detail::text(nard_situation_match_id, handle().raw()); }
    /// The XGID, with "XGID=" before it.
    std::string xgid() const { return detail::text(nard_situation_xgid, handle().raw()); }
    /// An SVG picture.
    std::string svg(const SvgOptions &options = {}) const {
        const std::string white = detail::terminated(options.white.value_or(""));
        const std::string black = detail::terminated(options.black.value_or(""));
        const nard_svg_options raw{
            sizeof raw, detail::code(options.viewer), options.play ? options.play->raw() : nullptr,
            options.white ? white.c_str() : nullptr, options.black ? black.c_str() : nullptr};
        return detail::text(nard_situation_svg, handle().raw(), &raw);
    }

  private:
    friend class Bot;
    using Handle = detail::Handle<nard_situation, nard_situation_clone, nard_situation_free>;

    static Situation read(std::string_view text, const nard_rules *under) {
        return from_handle(
            detail::get<nard_situation *>(nard_situation_parse, detail::terminated(text).c_str(), under));
    }

    Handle handle() const {
        Handle made(detail::get<nard_situation *>(nard_situation_new, position.raw(), rules.required()));
        nard_situation_info info{};
        if (dice) info.dice = *dice;
        info.cube = {cube.value, cube.owner ? detail::code(*cube.owner) : NARD_SIDE_NONE};
        info.score = score;
        info.doubled = doubled;
        info.resignation = resignation.value_or(0);
        detail::call(nard_situation_update, made.raw(), &info);
        return made;
    }
};

}  // namespace nard

#endif
