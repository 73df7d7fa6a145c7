// Where dice come from, and what lets players check them.
#ifndef NARD_DICE_SOURCE_HPP
#define NARD_DICE_SOURCE_HPP

#include <cstring>

#include "error.hpp"

namespace nard {
namespace detail {

/// 256 bits, written as 64 hexadecimal digits.
template <class Self>
struct Digest {
    nard_digest raw;

    static Self parse(std::string_view text) {
        return {{get<nard_digest>(nard_digest_parse, terminated(text).c_str())}};
    }
    std::string text() const { return detail::text(nard_digest_text, &raw); }

    friend bool operator==(const Self &a, const Self &b) {
        return std::memcmp(&a.raw, &b.raw, sizeof a.raw) == 0;
    }
    friend bool operator!=(const Self &a, const Self &b) { return !(a == b); }
};

}  // namespace detail

/// The SHA-256 of a Secret, which a host publishes before the game.
struct Commitment : detail::Digest<Commitment> {};

/// The 256 bits from which a game's dice come.
struct Secret : detail::Digest<Secret> {
    /// Draws a secret from the operating system.
    static Secret random() { return {{detail::get<nard_digest>(nard_secret_random)}}; }
    /// The secret that a seed stands for. Anyone who guesses the seed knows the dice.
    static Secret from_seed(std::uint64_t seed) {
        return {{detail::get<nard_digest>(nard_secret_from_seed, seed)}};
    }

    Commitment commitment() const { return {{detail::get<nard_digest>(nard_secret_commitment, &raw)}}; }
};

/// Where the dice of a game or a match come from.
class DiceSource {
  public:
    /// The built-in roller, with 256 bits from the operating system.
    static DiceSource random() { return {NARD_DICE_RANDOM, 0, {}}; }
    /// The built-in roller, with the secret that this seed stands for.
    static DiceSource seed(std::uint64_t seed) { return {NARD_DICE_SEED, seed, {}}; }
    /// The built-in roller, with this secret.
    static DiceSource secret(const Secret &secret) { return {NARD_DICE_SECRET, 0, secret.raw}; }
    /// The caller supplies every throw, and actions may name their dice.
    static DiceSource supplied() { return {NARD_DICE_SUPPLIED, 0, {}}; }

    const nard_dice_source *raw() const noexcept { return &raw_; }

  private:
    DiceSource(std::int32_t kind, std::uint64_t seed, nard_digest secret)
        : raw_{sizeof raw_, kind, seed, secret} {}

    nard_dice_source raw_;
};

}  // namespace nard

#endif
