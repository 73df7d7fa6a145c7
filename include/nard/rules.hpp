// Presets, options and rules.
#ifndef NARD_RULES_HPP
#define NARD_RULES_HPP

#include <sstream>

#include "error.hpp"

namespace nard {

class Position;

/// Every preset, in the order of their codes.
inline std::vector<Preset> presets() {
    std::vector<Preset> all;
    for (std::int32_t code = 0; code < nard_preset_count(); ++code) all.push_back(static_cast<Preset>(code));
    return all;
}

/// Every preset in the order for a menu: the games that are widely played come first.
inline std::vector<Preset> menu() {
    std::vector<Preset> ordered = presets();
    for (std::size_t index = 0; index < ordered.size(); ++index)
        ordered[index] = static_cast<Preset>(detail::get<std::int32_t>(nard_preset_menu, index));
    return ordered;
}

/// The game's English name, for a menu.
inline std::string title(Preset preset) { return detail::text(nard_preset_title, detail::code(preset)); }

/// One line on what sets the game apart.
inline std::string summary(Preset preset) { return detail::text(nard_preset_summary, detail::code(preset)); }

/// The cell of the fixed board in which to draw `side`'s `point`, both from 1 to 24.
inline int cell(Preset preset, Side side, int point) {
    return detail::get<std::int32_t>(nard_preset_cell, detail::code(preset), detail::code(side), point);
}

/// `side`'s number for the point drawn in `cell`.
inline int point(Preset preset, Side side, int cell) {
    return detail::get<std::int32_t>(nard_preset_point, detail::code(preset), detail::code(side), cell);
}

/// An option that a rules text can override.
class RuleOption {
  public:
    /// Every option, in the order in which rules are written.
    static std::vector<RuleOption> all() {
        std::vector<RuleOption> options;
        for (std::size_t index = 0; index < nard_option_count(); ++index)
            options.push_back(RuleOption(index));
        return options;
    }

    std::string name() const { return detail::text(nard_option_name, index_); }
    std::string summary() const { return detail::text(nard_option_summary, index_); }
    /// The accepted values; none for `start`, which takes one side of a position.
    std::vector<std::string> values() const {
        std::istringstream words(detail::text(nard_option_values, index_));
        return {std::istream_iterator<std::string>(words), {}};
    }
    bool applies_to(Preset preset) const {
        return detail::get<std::int32_t>(nard_option_applies_to, index_, detail::code(preset)) != 0;
    }

  private:
    explicit RuleOption(std::size_t index) : index_(index) {}

    std::size_t index_;
};

/// A preset and any overrides. Wherever rules are taken, so is their text: "long-nardy first-turn=any".
class Rules : public detail::Handle<nard_rules, nard_rules_clone, nard_rules_free> {
  public:
    explicit Rules(nard_rules *raw) noexcept : Handle(raw) {}
    Rules(const char *text) : Handle(detail::get<nard_rules *>(nard_rules_new, text)) {}
    Rules(std::string_view text) : Rules(detail::terminated(text).c_str()) {}
    Rules(const std::string &text) : Rules(std::string_view(text)) {}
    Rules(Preset preset) : Rules(name(preset)) {}

    Preset preset() const { return static_cast<Preset>(inspect().preset); }
    Contact contact() const { return static_cast<Contact>(inspect().contact); }
    /// Every option as a number.
    nard_rules_info inspect() const { return detail::get<nard_rules_info>(nard_rules_inspect, raw()); }
    /// Every option that this game has, with its value as text.
    std::vector<std::pair<std::string, std::string>> options() const {
        std::vector<std::pair<std::string, std::string>> all;
        std::istringstream lines(detail::text(nard_rules_options, raw()));
        for (std::string name, value; std::getline(std::getline(lines, name, '='), value);) {
            all.emplace_back(name, value);
        }
        return all;
    }
    /// The starting position, with White to move.
    inline Position start() const;
    std::string text() const { return detail::text(nard_rules_text, raw()); }

    friend bool operator==(const Rules &a, const Rules &b) { return a.text() == b.text(); }
    friend bool operator!=(const Rules &a, const Rules &b) { return !(a == b); }
    friend std::ostream &operator<<(std::ostream &out, const Rules &rules) { return out << rules.text(); }
};

}  // namespace nard

#endif
