// What a board says to a player, in that player's language.
#ifndef NARD_WORDS_HPP
#define NARD_WORDS_HPP

#include <type_traits>

#include "game.hpp"

namespace nard {

/// A built-in language: its code, such as "ru", and its name in that language.
struct Language {
    std::string code, name;
};

inline std::vector<Language> languages() {
    std::vector<Language> all;
    for (std::size_t index = 0; index < nard_language_count(); ++index)
        all.push_back({detail::text(nard_language_code, index), detail::text(nard_language_name, index)});
    return all;
}

/// A value to fill a line with: a number, or a text that is never interpreted.
class Fact {
  public:
    template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
    Fact(std::string_view name, Integer number)
        : name_(detail::terminated(name)), number_(static_cast<std::int64_t>(number)) {}
    Fact(std::string_view name, Side side) : Fact(name, detail::code(side)) {}
    Fact(std::string_view name, std::string_view text)
        : name_(detail::terminated(name)), text_(detail::terminated(text)) {}

    /// The fact for the C interface, which points into this object.
    nard_fact raw() const { return {name_.c_str(), text_ ? text_->c_str() : nullptr, number_}; }

  private:
    std::string name_;
    std::optional<std::string> text_;
    std::int64_t number_ = 0;
};

/// The lines of one language, each under a key such as "action-roll" or "title-fevga".
class Words : public detail::Handle<nard_words, nard_words_clone, nard_words_free> {
  public:
    explicit Words(nard_words *raw) noexcept : Handle(raw) {}
    /// The words for a code or a locale, such as "fa" or "tr_TR.UTF-8". An unknown one gives English.
    explicit Words(std::string_view language)
        : Handle(detail::get<nard_words *>(nard_words_new, detail::terminated(language).c_str())) {}

    /// Adds the lines of a Fluent catalogue, in place of any with the same keys.
    void add(std::string_view catalogue) {
        detail::call(nard_words_add, raw(), catalogue.data(), catalogue.size());
    }
    /// Calls `side` by its player's name in every sentence, or by its colour again if the name is empty.
    void set_name(Side side, std::string_view name) {
        detail::call(nard_words_set_name, raw(), detail::code(side), detail::terminated(name).c_str());
    }
    /// The code of the language spoken: "en" if the one asked for has no lines.
    std::string language() const { return detail::text(nard_words_language, raw()); }
    bool is_right_to_left() const {
        return detail::get<std::int32_t>(nard_words_is_right_to_left, raw()) != 0;
    }

    /// The line under `key`, filled with `facts`.
    std::string text(std::string_view key, const std::vector<Fact> &facts = {}) const {
        std::vector<nard_fact> raw_facts;
        for (const Fact &fact : facts) raw_facts.push_back(fact.raw());
        return detail::text(nard_words_text, raw(), detail::terminated(key).c_str(), raw_facts.data(),
                            facts.size());
    }
    /// An entry of a game's history as a sentence, such as "White rolls 6-5".
    std::string entry(const Entry &entry) const {
        return detail::text(nard_words_entry, raw(), detail::code(entry.side), entry.action.text().c_str());
    }
    /// Why a call was refused, as a sentence for a player.
    std::string refusal(const Error &error) const {
        return detail::text(nard_words_refusal, raw(), error.raw());
    }
    /// How the game ended; empty until it has. A `viewer` is told "You win" or "You lose".
    std::string result(const Game &game, std::optional<Side> viewer = {}) const {
        return detail::text(nard_words_result, raw(), game.raw(),
                            viewer ? detail::code(*viewer) : NARD_SIDE_NONE);
    }
    /// A few short paragraphs, one to a line.
    std::string how_to_play(const Rules &rules) const {
        return detail::text(nard_words_how_to_play, raw(), rules.raw());
    }
};

}  // namespace nard

#endif
