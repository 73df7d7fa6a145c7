// The names of the enums' values. The enums themselves are generated, in codes.hpp.
#ifndef NARD_ENUMS_HPP
#define NARD_ENUMS_HPP

#include <cstdint>
#include <optional>
#include <string_view>

#include "codes.hpp"

namespace nard {

namespace detail {

template <class Enum>
constexpr std::int32_t code(Enum value) {
    return static_cast<std::int32_t>(value);
}

inline std::optional<Side> side_or_none(std::int32_t side) {
    return side == NARD_SIDE_NONE ? std::nullopt : std::optional(static_cast<Side>(side));
}

inline std::string_view name_or_empty(const char *name) { return name ? name : ""; }

}  // namespace detail

/// The stable name, as text forms spell it; empty for a value that has none.
inline std::string_view name(Side side) { return detail::name_or_empty(nard_side_name(detail::code(side))); }
inline std::string_view name(Preset preset) {
    return detail::name_or_empty(nard_preset_name(detail::code(preset)));
}
inline std::string_view name(Contact contact) {
    return detail::name_or_empty(nard_contact_name(detail::code(contact)));
}
inline std::string_view name(Phase phase) {
    return detail::name_or_empty(nard_phase_name(detail::code(phase)));
}
inline std::string_view name(Ending ending) {
    return detail::name_or_empty(nard_ending_name(detail::code(ending)));
}
inline std::string_view name(Level level) {
    return detail::name_or_empty(nard_level_name(detail::code(level)));
}
inline std::string_view name(Reason reason) {
    return detail::name_or_empty(nard_reason_name(detail::code(reason)));
}

/// The other side.
constexpr Side opponent(Side side) { return side == Side::White ? Side::Black : Side::White; }

}  // namespace nard

#endif
